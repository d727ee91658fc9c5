import type { Adventure, Entry, Monster, Term } from '../../contract/adventure';
import { byId, entryTitle } from '../../contract/lookup';
import { plainText, walk, type ProseNode } from '../../contract/prose';
import type { Table } from '../../contract/tables';
import type { Feature } from '../../ui/app';
import type { LogSession } from '../log/rules';
import type { NoteSession } from '../notes/rules';
import type { PartySession } from '../party/rules';

/** One thing that search can lead to. `target` is its id among those of its kind. */
export interface Findable {
  kind:
    Term['kind'] | 'area' | 'section' | 'monster' | 'table' | 'note' | 'log note' | 'character' | 'command' | 'dice';
  target: string;
  title: string;
  text: string;
  /** An area's key, or a command's. */
  key?: string;
}

function entryText({ prose }: Entry, adventure: Adventure, features: readonly Feature[]): string {
  const wordsFor = Object.assign({}, ...features.map(({ blockWords }) => blockWords)) as Partial<
    Record<string, (node: ProseNode, adventure: Adventure) => string[]>
  >;
  const inBlocks = walk(prose).flatMap((node) => wordsFor[node.type]?.(node, adventure) ?? []);
  return [plainText(prose), ...inBlocks].filter(Boolean).join('\n');
}

/** Its entries, without the names of its lists or their weights. A printed table's rows are found in the text that holds them. */
function tableText(table: Table): string {
  const lines = table.kind === 'perhaps' ? table.source.split('\n').filter((line) => /^\s/.test(line)) : [];
  return lines
    .map((line) => line.trim().replace(/ ?\^[\d.]+$/, ''))
    .filter((line) => line && line !== table.title)
    .join('\n');
}

const monsterText = ({ fields, abilities }: Monster) =>
  [...fields.map(({ label, value }) => `${label} ${plainText(value)}`.trim()), ...abilities.map(plainText)].join('\n');

/** One at a time, so that a long adventure can be read between keystrokes. */
export function* inAdventure(adventure: Adventure, features: readonly Feature[]): Generator<Findable, void> {
  for (const monster of adventure.monsters)
    yield { kind: 'monster', target: monster.id, title: monster.name, text: monsterText(monster) };
  for (const { kind, id, name, prose } of adventure.terms ?? [])
    yield { kind, target: id, title: name, text: plainText(prose) };
  for (const table of adventure.tables)
    yield { kind: 'table', target: table.id, title: table.title, text: tableText(table) };
  for (const entry of adventure.entries) {
    const key = entry.kind === 'area' ? entry.key : undefined;
    yield {
      kind: entry.kind,
      target: entry.id,
      title: entryTitle(entry),
      text: entryText(entry, adventure, features),
      key,
    };
  }
}

export const inParty = ({ characters }: PartySession): Findable[] =>
  characters.map(({ id, name, ac }) => ({
    kind: 'character',
    target: String(id),
    title: name,
    text: ac && `AC ${ac}`,
  }));

export function inNotes({ entries }: Adventure, { notes, log }: NoteSession & LogSession): Findable[] {
  return [
    ...notes.map(({ id, title, text }): Findable => {
      const entry = byId(entries, id);
      return { kind: 'note', target: id, title: entry ? entryTitle(entry) : `${title} (gone from the file)`, text };
    }),
    ...log.flatMap(({ kind, text, turn }, i): Findable[] =>
      kind === 'note' ? [{ kind: 'log note', target: String(i), title: `Turn ${turn}`, text }] : [],
    ),
  ];
}
