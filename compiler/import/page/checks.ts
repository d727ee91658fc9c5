import type { Adventure, Entry } from '../../../runtime/contract/adventure';
import { isPerson } from '../../../runtime/contract/lookup';
import { forPlayers } from '../../../runtime/contract/player-text';
import { plainText, walk, type Prose } from '../../../runtime/contract/prose';

export const withoutSpaces = (text: string) => text.replace(/\s/g, '');

export const wordsIn = (prose: Prose) => withoutSpaces(plainText(prose));

export const sendableIn = (prose: Prose) =>
  wordsIn(walk(prose).flatMap((node) => (node.type === 'readAloud' ? forPlayers(node.children) : [])));

const summaryOf = (entry: Entry) =>
  JSON.stringify([entry.id, entry.kind, isPerson(entry), wordsIn(entry.prose), sendableIn(entry.prose)]);

/** Whether each of these entries is there, with the same words, and the same of them to send. */
export function hasEntries({ entries }: Adventure, wanted: readonly Entry[]): boolean {
  const found = new Set(entries.map(summaryOf));
  return wanted.every((entry) => found.has(summaryOf(entry)));
}

export const newEntries = (after: Adventure, before: Adventure): Entry[] => {
  const ids = new Set(before.entries.map(({ id }) => id));
  return after.entries.filter(({ id }) => !ids.has(id));
};
