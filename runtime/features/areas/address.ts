import type { Adventure, Entry } from '../../contract/adventure';
import type { App } from '../../ui/app';
import { readingOf } from './reading';

const ENTRY_HASH = '#at/';

export const entryAddress = (id: string) => ENTRY_HASH + encodeURIComponent(id);

export const entryAt = ({ entries }: Adventure, address: string): Entry | undefined =>
  entries.find(({ id }) => entryAddress(id) === address);

/** Keeps the open entry in the page's address, so that the browser's Back button returns. */
export function followAddress(app: App): void {
  const reading = readingOf(app);
  const { entry, formerId } = reading;
  // A reload keeps the address, which may be another area's by now.
  if (formerId !== null && entry.value && location.hash === entryAddress(formerId))
    history.replaceState(null, '', entryAddress(entry.value.id));
  const first = entryAt(app.game.adventure, location.hash) ?? entry.value;
  const inAddress = () => (location.hash ? entryAt(app.game.adventure, location.hash) : first);
  const follow = () => reading.turnTo(inAddress()?.id);
  follow();
  addEventListener('hashchange', follow);
  entry.watch((open) => {
    if (open && open !== inAddress()) location.hash = entryAddress(open.id);
  });
}
