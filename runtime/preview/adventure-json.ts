import type { Adventure, Entry } from '../contract/adventure';

/** An adventure on its way from the worker to the preview. JSON crosses two threads faster than a tree. */
export interface AdventureJson {
  /** A number stands for the entry at that place in the adventure that was sent before. */
  entries: (string | number)[];
  rest: string;
}

/** The compiler's cache gives most unchanged entries as the same objects. */
const texts = new WeakMap<Entry, string>();

function textOf(entry: Entry): string {
  const text = texts.get(entry) ?? JSON.stringify(entry);
  texts.set(entry, text);
  return text;
}

/** `before` are the entries that the preview has. */
export function toAdventureJson({ entries, ...rest }: Adventure, before: readonly Entry[]): AdventureJson {
  const places = new Map(before.map((entry, place) => [textOf(entry), place]));
  return { entries: entries.map(textOf).map((text) => places.get(text) ?? text), rest: JSON.stringify(rest) };
}

/**
 * Gives a parser that keeps each unchanged entry as the same object, so that its row and pin are not drawn again.
 * The preview may share a thread with the editor, and a key pressed while it draws has to wait.
 */
export function adventureParser(): (json: AdventureJson) => Adventure {
  let known: Entry[] = [];
  return ({ entries, rest }) => {
    known = entries.flatMap((entry) =>
      typeof entry === 'number' ? (known[entry] ?? []) : (JSON.parse(entry) as Entry),
    );
    return { ...(JSON.parse(rest) as Omit<Adventure, 'entries'>), entries: known };
  };
}
