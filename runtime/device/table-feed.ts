import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import {
  toDevice,
  type ChosenCharacter,
  type FromDevice,
  type Seat,
  type SharedTable,
  type ToDevice,
} from '../contract/device-messages';
import { Watched } from '../core/watched';
import { MediaLibrary } from '../platform/media';
import { ServerLine, type LineState } from '../platform/server-line';
import { newId } from '../platform/storage';
import { FileBatches } from './file-batches';
import { identity } from './identity';
import { TileStore } from './tile-store';

const RETRY_MS = 1000;
/** Less than this is the message's time on the way, and no difference between the clocks. */
const SAME_CLOCK_MS = 2000;

interface Heard {
  table: SharedTable | null;
  seat: Seat | null;
  isGmHere: boolean;
}

const NOTHING: Heard = { table: null, seat: null, isGmHere: false };

/** A TV's clock may be wrong, and a real-time light burns by the GM's. */
function byOwnClock(table: SharedTable, ahead: number): void {
  if (Math.abs(ahead) < SAME_CLOCK_MS) return;
  for (const light of table.view.board?.lights ?? []) if (light.since !== null) light.since += ahead;
}

/** A device's end of the line. All that it draws arrives here. */
export class TableFeed {
  readonly heard = new Watched(NOTHING);
  readonly refusal = new Watched<{ reason: string } | null>(null);
  /** The server answers, but not to this link. */
  readonly isLinkDead = new Watched(false);
  readonly tiles = new TileStore((id, isWanted) => this.#keepTrying(id, isWanted, () => this.#batches.get(id)));
  readonly media = new MediaLibrary((id) =>
    this.#keepTrying(
      id,
      () => id !== '',
      () => this.#fetchFile(id),
    ),
  );
  readonly #secret = identity.read()?.secret ?? newId() + newId();
  readonly #batches = new FileBatches(this.#secret);
  readonly wanted = new Watched(identity.read()?.character ?? null);
  readonly line = new ServerLine<ToDevice, FromDevice>(toDevice, (message) => this.#hear(message), {
    device: this.#secret,
  });

  constructor() {
    this.choose(this.wanted.value);
    this.line.state.watch((state) => this.#follow(state));
    this.line.open();
  }

  /** Null makes it a display again. */
  choose(character: ChosenCharacter | null): void {
    this.wanted.value = character;
    identity.write({ secret: this.#secret, character });
    this.line.send({ type: 'choose', character });
  }

  #follow(state: LineState): void {
    if (state === 'open' && this.wanted.value) this.choose(this.wanted.value);
    if (state === 'removed' || state === 'linkChanged') this.#show(NOTHING);
    if (state === 'lost') void this.#checkLink();
  }

  /** A browser never says why a socket would not open, so the page itself is asked for. */
  async #checkLink(): Promise<void> {
    while (this.line.state.value === 'lost') {
      const response = await fetch(location.href, { method: 'HEAD' }).catch(() => null);
      this.isLinkDead.value = response?.status === 404;
      await new Promise((later) => setTimeout(later, 3 * RETRY_MS));
    }
  }

  #hear(message: ToDevice): void {
    if (message.type === 'refusal') this.refusal.value = message;
    if (message.type !== 'table') return;
    if (message.table) byOwnClock(message.table, Date.now() - message.now);
    // A server that has just started knows nothing until the GM's page is back, and the last view is better than none.
    this.#show(message.table ? message : { ...this.heard.value, isGmHere: message.isGmHere });
  }

  #show(heard: Heard): void {
    this.tiles.show(heard.table?.view.map ?? null);
    this.heard.value = heard;
  }

  async #fetchFile(id: string): Promise<Blob | null> {
    const response = await fetch(`file/${id}?device=${this.#secret}`);
    return response.ok ? response.blob() : null;
  }

  /** It goes on trying for as long as the file is wanted. */
  async #keepTrying(id: string, isWanted: () => boolean, fetchOnce: () => Promise<Blob | null>): Promise<Blob | null> {
    // The view that lists it is taken up first.
    await Promise.resolve();
    while (isWanted()) {
      if (this.line.state.value === 'open' && this.heard.value.table?.files.includes(id)) {
        const blob = await fetchOnce().catch(() => null);
        if (blob) return blob;
      }
      await new Promise((later) => setTimeout(later, RETRY_MS));
    }
    return null;
  }
}

export const FeedContext = createContext<TableFeed | null>(null);

export function useFeed(): TableFeed {
  const feed = useContext(FeedContext);
  if (!feed) throw new Error('A part of a device’s page was drawn outside it.');
  return feed;
}
