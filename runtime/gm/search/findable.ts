import type { Adventure, Entry, Monster, Step } from '../../contract/adventure';
import { byId, entryTitle } from '../../contract/lookup';
import { plainText, walk } from '../../contract/prose';
import type { Session } from '../../session/session';

/** One thing that search can lead to. `target` is its id among those of its kind. */
export interface Findable {
  kind: 'area' | 'section' | 'monster' | 'table' | 'note' | 'log note' | 'command' | 'dice';
  target: string;
  title: string;
  text: string;
  /** An area's key, or a command's. */
  key?: string;
}

const stepText = ({ pieces }: Step) => pieces.map((piece) => (typeof piece === 'string' ? piece : piece.text)).join('');

function entryText({ prose }: Entry, { clocks, procedures }: Adventure): string {
  const more = [...walk(prose)].flatMap((node) => {
    const procedure = node.type === 'procedure' && byId(procedures, node.procedure);
    if (procedure) return [procedure.name, ...procedure.steps.map(stepText)];
    const clock = node.type === 'clock' && byId(clocks, node.clock);
    return clock ? [clock.name, plainText(clock.note)] : node.type === 'image' ? [node.alt, node.credit] : [];
  });
  return [plainText(prose), ...more].filter(Boolean).join('\n');
}

const monsterText = ({ fields, abilities }: Monster) =>
  [...fields.map(({ label, value }) => `${label} ${plainText(value)}`.trim()), ...abilities.map(plainText)].join('\n');

/** One at a time, so that a long adventure can be read between keystrokes. */
export function* inAdventure(adventure: Adventure): Generator<Findable, void> {
  for (const monster of adventure.monsters)
    yield { kind: 'monster', target: monster.id, title: monster.name, text: monsterText(monster) };
  // The rows of a printed table are found as part of the text that they stand in.
  for (const table of adventure.tables)
    yield { kind: 'table', target: table.id, title: table.title, text: table.kind === 'perhaps' ? table.source : '' };
  for (const entry of adventure.entries) {
    const key = entry.kind === 'area' ? entry.key : undefined;
    yield { kind: entry.kind, target: entry.id, title: entryTitle(entry), text: entryText(entry, adventure), key };
  }
}

export function inNotes({ entries }: Adventure, { notes, log }: Session): Findable[] {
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
