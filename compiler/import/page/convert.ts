import { addedTitle, writeCorrection, writeEntryText, writeMention } from '../../../runtime/contract/additions';
import { byId, entryTitle } from '../../../runtime/contract/lookup';
import { asText } from '../../../runtime/contract/markdown-text';
import { gameInPage } from '../../../runtime/contract/page';
import { Refusal, type Folder, type Job } from '../importer';
import { nothingPrepared, readPrepared, type Prepared } from './read-game';
import { readPage } from './read-page';
import { Workfolder } from './workfolder';
import { writeCorrections } from './write-corrections';
import { placeMonster, writeAtEnd, writeEntry, writeStatBlocks } from './write-entries';
import { addMapPictures, nameMaps, writeMarks } from './write-maps';

/** Gives the id in the folder of each added entry. What no edit can bring about is written at the end, in words. */
async function writeAdditions(folder: Workfolder, prep: Prepared, doubt: Job['doubt']): Promise<Map<string, string>> {
  const { entries, monsters } = folder.adventure;
  const titleAt = (id: string) => {
    const entry = byId(folder.adventure.entries, id);
    return entry ? entryTitle(entry) || 'the introduction' : 'an entry that has gone';
  };
  const unplaced = await writeCorrections(folder, prep.corrections);
  const left = unplaced.map((correction) => writeCorrection(correction, titleAt(correction.entry)));
  const ids = new Map<string, string>();
  for (const added of prep.addedEntries.filter(({ became }) => !byId(entries, became ?? null))) {
    const entry = await writeEntry(folder, added);
    const text = writeEntryText({ ...added, readAloud: '', text: `${added.readAloud}\n${added.text}` });
    if (entry) ids.set(added.id, entry.id);
    else left.push(`**${asText(addedTitle(added))}**`, ...text);
  }
  const creatures = prep.addedMonsters.filter(({ became }) => !byId(monsters, became?.monster ?? null));
  await writeStatBlocks(folder, creatures);
  for (const added of creatures) {
    const home = ids.get(added.entry) ?? added.entry;
    if (!(await placeMonster(folder, added, home))) left.push(`In ${asText(titleAt(home))}: ${writeMention(added)}`);
  }
  await writeAtEnd(folder, 'Still to be placed', left);
  if (left.length > 0)
    doubt(
      `Some of your additions could not be written in their place. Move them there from “Still to be placed”, in ${folder.lastKeyedNote}.`,
    );
  return ids;
}

/** The folder that a page was built from, with what a saved page's GM has added. */
export async function convert({ bytes, step, doubt, nameFolder }: Job): Promise<Folder> {
  const html = new TextDecoder().decode(bytes);
  const page = readPage(html);
  const game = gameInPage(html);
  const saved = game === null ? nothingPrepared() : readPrepared(game);
  if (!saved) doubt('The game in this page could not be read, so the folder has none of your additions.');
  const prep = saved ?? nothingPrepared();

  await step('Reading its source', 0.3);
  nameFolder(page.folder);
  const folder = await Workfolder.open(page.files, page.folder);
  if (!folder) throw new Refusal('import-damaged', 'The source in this page has no text. Use another copy.');
  if (Object.keys(page.settings).length > 0) await folder.attempt([folder.withSettings(page.settings)]);

  await step('Writing in your additions', 0.6);
  const ids = await writeAdditions(folder, prep, doubt);
  const { maps: built, id, system } = page.adventure;
  const added = addMapPictures(folder, prep, built, doubt);
  // Maps that were only guessed are no longer looked for once a block names a picture.
  for (const some of [built, added, built]) await nameMaps(folder, some);
  const idOf = (area: string) => ids.get(area) ?? area;
  for (const map of [...built, ...added])
    if (!(await writeMarks(folder, map, prep, { idOf, withInferred: page.hasMapFixes })))
      doubt(
        `Your pins on “${map.name}” could not be written. They are still in your game, where “copy pins” gives them.`,
      );
  // The game is stored under the id, which may have come from the name of a file or a folder.
  if (folder.adventure.id !== id) await folder.attempt([folder.withSettings({ id })]);
  // An added stat block can tip the guess. Beside our own headings that does less harm than a setting, which hides turns.
  if (
    system?.hasKeyedHeadings === false &&
    folder.adventure.system?.name !== system.name &&
    prep.addedMonsters.length > 0
  )
    await folder.attempt([folder.withSettings({ system: system.name })]);
  return folder.files;
}
