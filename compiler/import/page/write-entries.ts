import {
  writeEntryText,
  writeMention,
  writeStatBlock,
  type AddedEntry,
  type AddedMonster,
} from '../../../runtime/contract/additions';
import type { Entry } from '../../../runtime/contract/adventure';
import { areasOf, byId, isPerson } from '../../../runtime/contract/lookup';
import { asText } from '../../../runtime/contract/markdown-text';
import { walk } from '../../../runtime/contract/prose';
import { foldKey } from '../../outline/key';
import type { Folder } from '../importer';
import { noteName } from '../markdown';
import { hasEntries, newEntries, sendableIn, withoutSpaces, wordsIn } from './checks';
import type { Workfolder } from './workfolder';

const HEADINGS = { rooms: 'Added in play', people: 'People met in play', monsters: 'Creatures added in play' };

/** The blocks, under a heading that is written unless it is the note's last such heading that has no key. */
function withBlocksUnder(folder: Workfolder, heading: string, blocks: string[]): Folder {
  const isUnder =
    folder
      .textOf(folder.lastKeyedNote)
      .match(/^##? (?!\S+\. ).*/gm)
      ?.at(-1) === `## ${heading}`;
  return folder.withBlocks([...(isUnder ? [] : [`## ${heading}`]), ...blocks]);
}

function freeKey(folder: Workfolder, key: string): string {
  const taken = new Set(areasOf(folder.adventure).map((area) => foldKey(area.key)));
  let free = key;
  for (let number = parseInt(key) || 1; taken.has(foldKey(free)); number++) free = String(number);
  return free;
}

/** Our own form of heading wins over any other, so in a book that is keyed another way it would undo all the areas. */
function* roomVersions(folder: Workfolder, added: AddedEntry, text: string[]): Generator<Folder> {
  const key = freeKey(folder, added.key ?? '');
  const title = `${key}. ${asText(added.name)}`;
  yield withBlocksUnder(folder, HEADINGS.rooms, [`### ${title}`, ...text]);
  const listed = (files: Folder) => folder.withListed('extra_areas', `${key}. ${added.name}`, files);
  yield listed(withBlocksUnder(folder, HEADINGS.rooms, [`## ${title}`, ...text]));
  for (const marks of ['##', '#']) yield listed(folder.withBlocks([`${marks} ${title}`, ...text]));
}

function* personVersions(folder: Workfolder, added: AddedEntry, text: string[]): Generator<Folder> {
  const files = withBlocksUnder(folder, HEADINGS.people, [`### ${asText(added.name)}`, ...text]);
  yield files;
  yield folder.withListed('people_under', HEADINGS.people, files);
  yield folder.withListed(
    'people_under',
    HEADINGS.people,
    folder.withBlocks([`# ${HEADINGS.people}`, `## ${asText(added.name)}`, ...text]),
  );
  // Where each note is a room, so is all that is written in one.
  const note = `People/${noteName(added.name)}`;
  if (!(note in folder.files))
    yield { ...folder.files, [note]: `${[`# ${asText(added.name)}`, ...text].join('\n\n')}\n` };
}

/** Gives the entry that it has become, if any way of writing it works. */
export async function writeEntry(folder: Workfolder, added: AddedEntry): Promise<Entry | undefined> {
  const isRoom = added.key !== null;
  const isIt = (entry: Entry) =>
    entry.name === added.name &&
    (isRoom ? entry.kind === 'area' : isPerson(entry)) &&
    ['', withoutSpaces(added.readAloud)].includes(sendableIn(entry.prose));
  const before = folder.adventure;
  const versions = (isRoom ? roomVersions : personVersions)(folder, added, writeEntryText(added));
  await folder.attempt(versions, (after) => hasEntries(after, before.entries) && newEntries(after, before).some(isIt));
  return newEntries(folder.adventure, before).find(isIt);
}

/** The line goes after the entry's last, or before a heading or rule that comes ahead of the next entry. */
function* mentionVersions(folder: Workfolder, id: string, line: string): Generator<Folder> {
  const { entryStarts } = folder.compiled;
  const start = byId(entryStarts, id);
  if (!start) return;
  const lines = folder.textOf(start.file).split('\n');
  const next = entryStarts.find((other) => other.file === start.file && other.line > start.line);
  const end = next ? next.line - 1 : lines.length;
  const heading = lines.findIndex((text, i) => i >= start.line && i < end && /^#+ /.test(text));
  for (const at of heading < 0 ? [end] : [end, heading])
    for (const margin of ['', '    ']) {
      const above = lines.slice(0, at).join('\n').trimEnd();
      yield { ...folder.files, [start.file]: [above, '', margin + line, '', ...lines.slice(at)].join('\n') };
    }
}

/** Writes the line that puts the creatures in the entry `home`. False if no place for it works. */
export async function placeMonster(folder: Workfolder, added: AddedMonster, home: string): Promise<boolean> {
  const tracked = ({ prose }: Entry) => walk(prose).filter((node) => node.type === 'mention' && node.hp.length > 0);
  return folder.attempt(mentionVersions(folder, home, writeMention(added)), (after, before) => {
    const old = byId(before.entries, home);
    const now = byId(after.entries, home);
    if (!old || !now || sendableIn(old.prose) !== sendableIn(now.prose)) return false;
    const others = before.entries.filter((entry) => entry !== old);
    const hasGrown = wordsIn(now.prose).length > wordsIn(old.prose).length && tracked(now).length > tracked(old).length;
    return hasGrown && hasEntries(after, others);
  });
}

/** For stat blocks, and for what could not be written in its own place. */
export async function writeAtEnd(folder: Workfolder, heading: string, blocks: string[]): Promise<void> {
  if (blocks.length === 0) return;
  const versions = ['##', '#'].map((marks) => folder.withBlocks([`${marks} ${heading}`, ...blocks]));
  const isApart = await folder.attempt(
    versions,
    (after, before) => hasEntries(after, before.entries) && !newEntries(after, before).some(isPerson),
  );
  if (!isApart) await folder.attempt(versions);
}

export const writeStatBlocks = (folder: Workfolder, monsters: AddedMonster[]) =>
  writeAtEnd(folder, HEADINGS.monsters, monsters.map(writeStatBlock));
