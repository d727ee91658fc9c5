import { writeCorrection, writeEntryText, writeMention, writeStatBlock } from '../../contract/additions';
import type { Adventure } from '../../contract/adventure';
import { byId, entryTitle } from '../../contract/lookup';
import { asText } from '../../contract/markdown-text';
import type { Additions } from './add-to';

export function titleAt({ entries }: Adventure, id: string): string {
  const entry = byId(entries, id);
  return entry ? entryTitle(entry) || 'the introduction' : 'an entry that has gone';
}

/** To paste at the end of the adventure's file. */
export function additionsMarkdown(adventure: Adventure, { addedEntries, addedMonsters, corrections }: Additions) {
  const entries = (areRooms: boolean) =>
    addedEntries
      .filter(({ key }) => (key !== null) === areRooms)
      .flatMap((added) => [
        `${areRooms ? `### ${added.key ?? ''}.` : '##'} ${asText(added.name)}`,
        ...writeEntryText(added),
        ...addedMonsters.filter(({ entry }) => entry === added.id).map(writeMention),
      ]);
  const elsewhere = addedMonsters.filter(({ entry }) => !byId(addedEntries, entry));
  const parts = {
    'Added rooms': entries(true),
    'Added creatures': [
      ...elsewhere.map((added) => `In ${asText(titleAt(adventure, added.entry))}: ${writeMention(added)}`),
      ...addedMonsters.map(writeStatBlock),
    ],
    Corrections: corrections.map((one) => writeCorrection(one, titleAt(adventure, one.entry))),
  };
  const blocks = Object.entries(parts).flatMap(([title, part]) => (part.length > 0 ? [`## ${title}`, ...part] : []));
  return `${[...blocks, ...entries(false)].join('\n\n')}\n`;
}
