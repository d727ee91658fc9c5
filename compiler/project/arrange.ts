import { compareNaturally } from '../core/names';
import { linksAmong } from './note-links';
import { bestiaryHome, fileName, folderOf, isInBestiary, withoutExtension } from './paths';
import type { Note, Project } from './project';
import { signsOf, type Signs } from './signs';

interface Sheet extends Note, Signs {
  links: Sheet[];
}

export interface Arrangement extends Pick<Project, 'adventures'> {
  /** In reading order. */
  taken: Note[];
  /** The first is about the whole, and not just the first by name. */
  hasLeadingNote: boolean;
}

/** `Room 2` comes before `Room 10`, and `Caves.md` before what is in `Caves/`. */
export const naturally = (a: { path: string }, b: { path: string }) =>
  compareNaturally(withoutExtension(a.path), withoutExtension(b.path));

/** `from` and all that their links lead to, without passing through a note that is barred. */
function reach(from: Sheet[], isBarred: (sheet: Sheet) => boolean): Sheet[] {
  const reached = new Set(from);
  for (const sheet of reached) for (const next of sheet.links) if (!isBarred(next)) reached.add(next);
  return [...reached];
}

/** The note to read first. The signs are in order of weight, and natural order settles a tie. */
function hubOf(sheets: Sheet[]): Sheet | undefined {
  const candidates = sheets.filter((sheet) => sheet.standsAlone).length;
  const weigh = (sheet: Sheet) => {
    const name = withoutExtension(fileName(sheet.path));
    const isNamedAsHub = sheet.isFrontDoor || folderOf(sheet.path).endsWith(`${name}/`);
    const links = sheet.isPart && !sheet.isFrontDoor ? 0 : sheet.links.length;
    const signs = [
      sheet.hasSettings && sheet.isTitled,
      sheet.hasSettings && !sheet.isPart,
      sheet.isTitled && sheet.standsAlone && !sheet.isPart && candidates === 1 && !sheet.isSupport,
      links * 2 >= sheets.length && (isNamedAsHub || !sheet.isSupport),
      -sheet.path.split('/').length,
      isNamedAsHub,
      sheet.isTitled && !sheet.isPart,
      !sheet.isSupport,
      sheet.standsAlone && candidates === 1 && !sheet.isPart,
      links,
    ];
    return { sheet, signs: signs.map(Number) };
  };
  const ranked = sheets.map(weigh);
  return ranked.sort((a, b) => a.signs.map((sign, i) => (b.signs[i] ?? 0) - sign).find(Boolean) ?? 0)[0]?.sheet;
}

function leads(hub: Sheet, sheets: Sheet[], candidates: Sheet[]): boolean {
  if (hub.hasSettings || sheets.length <= LEAST_SHARED) return true;
  const isOnTop = sheets.every((sheet) => sheet.path.startsWith(folderOf(hub.path)));
  const isSole = candidates.length === 1 && candidates[0] === hub;
  const isAboutAll = hub.isFrontDoor || hub.isTitled || isSole || (!hub.isSupport && hub.links.length > 1);
  return isOnTop && isAboutAll;
}

/** Levels and chapters number their areas afresh too, but they are named as parts, or another note leads to them. */
function areRivals(candidates: Sheet[], sheets: Sheet[]): boolean {
  const linked = new Set(sheets.flatMap((sheet) => sheet.links));
  const titles = candidates.filter((sheet) => sheet.isTitled).map((sheet) => sheet.title);
  const complete = candidates.filter(
    (sheet) => (sheet.isTitled && sheet.hasSettings) || (!sheet.isPart && !linked.has(sheet)),
  );
  return complete.length > 1 || new Set(titles).size < titles.length;
}

/** About two pages. */
const LEAST_UNNUMBERED = 5000;
/** So many notes that belong to no one adventure make a vault. */
const LEAST_SHARED = 3;

/** A vault's dungeons share its people, lore and clues. Adventures that only lie side by side share nothing. */
function isVault(candidates: Sheet[], content: Sheet[]): boolean {
  const titles = candidates.filter((sheet) => sheet.isTitled).map((sheet) => sheet.title);
  const complete = candidates.filter((sheet) => sheet.isTitled && sheet.hasSettings);
  if (complete.length > 1 || new Set(titles).size < titles.length) return false;
  const owners = new Map<Sheet, number>();
  if (candidates.length > 1)
    for (const sheet of candidates.flatMap((one) => oneOf(one, candidates, content)))
      owners.set(sheet, (owners.get(sheet) ?? 0) + 1);
  const isPiece = (sheet: Sheet) => sheet.isSupport || sheet.text.length <= LEAST_UNNUMBERED || sheet.links.length > 0;
  const shared = content.filter(
    (sheet) => !candidates.includes(sheet) && !isBlurb(sheet) && owners.get(sheet) !== 1 && isPiece(sheet),
  );
  return shared.length >= LEAST_SHARED;
}

/** An adventure may have no numbered areas, so a long note that nothing leads to is offered too, but never guessed. */
function withUnnumbered(candidates: Sheet[], content: Sheet[]): Sheet[] {
  if (candidates.length === 1 && candidates[0]?.isTitled) return candidates;
  const linked = new Set(content.flatMap((sheet) => sheet.links));
  const isLoose = (sheet: Sheet) =>
    !linked.has(sheet) && !sheet.isFrontDoor && !sheet.isSupport && sheet.text.length > LEAST_UNNUMBERED;
  return [...new Set([...candidates, ...content.filter(isLoose)])];
}

/** One adventure of several: its note, what that links to, and its folder if it has one to itself. */
function oneOf(chosen: Sheet, candidates: Sheet[], content: Sheet[]): Sheet[] {
  const folder = folderOf(chosen.path);
  const others = candidates.filter((sheet) => sheet !== chosen);
  const isItsOwn = folder !== '' && !others.some((other) => other.path.startsWith(folder));
  const beside = isItsOwn ? content.filter((sheet) => sheet.path.startsWith(folder) && !isBlurb(sheet)) : [];
  const bestiary = content.filter(({ path }) => isInBestiary(path) && folder.startsWith(bestiaryHome(path) ?? ''));
  return reach(
    [chosen, ...beside, ...bestiary],
    (sheet) => others.includes(sheet) || sheet.isLegal || sheet.isFrontDoor,
  );
}

/** A readme beside an adventure that needs none. */
const isBlurb = (sheet: Sheet) => /^readme\./i.test(fileName(sheet.path)) && !sheet.standsAlone && !sheet.hasSettings;

function allOf(content: Sheet[], candidates: Sheet[], isWhole: boolean): Sheet[] {
  const isComplete = candidates.some((sheet) => sheet.hasSettings || !sheet.isPart);
  const isSpare = (sheet: Sheet) =>
    !isWhole && isBlurb(sheet) && sheet.links.length < 2 && (isComplete || (content.length === 2 && isDwarfed(sheet)));
  const isDwarfed = (sheet: Sheet) => content.some((other) => other.text.length > sheet.text.length * 3);
  const wanted = content.filter((sheet) => !isSpare(sheet));
  // A plain text file that a note links to is part of the adventure; a licence is not.
  return reach(wanted, (sheet) => sheet.isLegal || isSpare(sheet));
}

/** A bestiary is part of the adventure, but has no say in which note leads it, or in its title. */
export function withoutBestiary<One extends Note>(notes: One[]): One[] {
  const others = notes.filter(({ path }) => !isInBestiary(path));
  return others.length > 0 ? others : notes;
}

/** Decides which of a folder's notes make the adventure, and their order. `wanted` is as `OpenOptions.adventure`. */
export function arrange(notes: Note[], wanted?: string | null): Arrangement {
  const sheets = notes.toSorted(naturally).map((note): Sheet => ({ ...note, ...signsOf(note), links: [] }));
  const linksOf = linksAmong(sheets);
  for (const sheet of sheets) sheet.links = linksOf(sheet);
  const proper = sheets.filter((sheet) => !sheet.isPaperwork);
  const plain = sheets.filter((sheet) => /\.txt$/i.test(sheet.path) && !sheet.isLegal);
  const content = [proper, plain, sheets].find((some) => some.length > 0) ?? [];
  const candidates = withoutBestiary(content)
    .filter((sheet) => sheet.standsAlone || (sheet.isTitled && sheet.hasSettings))
    .sort((a, b) => b.text.length - a.text.length);
  const offered = withUnnumbered(candidates, withoutBestiary(content));
  const isOne = isVault(candidates, withoutBestiary(content));
  const guessed = !isOne && areRivals(candidates, content) ? candidates[0] : undefined;
  const chosen = wanted === null ? undefined : (offered.find((sheet) => sheet.path === wanted) ?? guessed);
  const members = (chosen ? oneOf(chosen, candidates, content) : allOf(content, candidates, isOne)).sort(naturally);
  const hub = chosen ?? hubOf(withoutBestiary(members));
  const taken = (hub ? [hub, ...members.filter((sheet) => sheet !== hub)] : []).map(({ path, text }) => ({
    path,
    text,
  }));
  const hasLeadingNote = hub !== undefined && leads(hub, withoutBestiary(members), candidates);
  if (offered.length < 2 || (isOne && !chosen)) return { taken, hasLeadingNote };
  const choices = offered.map(({ path, title }) => ({ path, title }));
  return { taken, hasLeadingNote, adventures: { choices, taken: chosen?.path ?? null } };
}
