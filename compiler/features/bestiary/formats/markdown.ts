// Notes with stat blocks in any form that an adventure may have them.
import type { CompileCache } from '../../../core/cache';
import type { Problem } from '../../../core/problem';
import { Source } from '../../../core/source';
import { parseNotes } from '../../../markdown/notes';
import { Directory } from '../../../outline/directory';
import { outline } from '../../../outline/outline';
import { readNote, type Reading } from '../../../project/notes';
import type { SourceFile } from '../../../project/project';
import { monsters } from '../../monsters';
import { inherit } from '../../monsters/inherit';
import { readFeatures } from '../../read';
import { systemOfText } from '../../system/infer';
import { Catalogue } from '../catalogue';
import type { ListedMonster } from '../collection';

/** What would be wrong with the notes as an adventure is no matter, but a stat block that can't be read is. */
const OF_STAT_BLOCKS = /^(?:block-line-unused|block-name-missing|fence-unclosed|statblock-base-missing)$/;

export async function readMarkdown(
  files: readonly SourceFile[],
  cache: CompileCache | undefined,
): Promise<{ monsters: ListedMonster[]; problems: Problem[] }> {
  const readings: Reading[] = [];
  for (const file of files) readings.push(await readNote(file));
  const unread = readings.flatMap(({ problems }) => problems).filter(({ code }) => code !== 'note-empty');
  const notes = readings.flatMap(({ note }) => note ?? []);
  if (notes.length === 0) return { monsters: [], problems: unread };
  const source = new Source(notes, cache);
  const { drafts } = outline(parseNotes(source), { areas: { value: 'none', line: 1 } }, '', source);
  const { draftsOf } = readFeatures([monsters], drafts, { source, directory: new Directory(drafts) });
  const { whole } = inherit(draftsOf(monsters), { source, entries: [], lender: new Catalogue([]) });
  const system = systemOfText(notes.map(({ text }) => text).join('\n'))?.name;
  return {
    monsters: whole.map(({ name, aliases, fields, abilities, body = [] }) => ({
      name,
      aliases,
      system,
      block: () => ({ fields, abilities, body }),
    })),
    problems: [...unread, ...source.problems([]).filter(({ code }) => OF_STAT_BLOCKS.test(code))],
  };
}
