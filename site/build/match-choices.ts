// Which of the saved choices belong to an adventure. A draft has an id; a pick is known by its name and its text.
import type { Project } from '../../compiler/index';
import { LIKENESS, likeness, sketchOf } from '../common/likeness';
import type { AdventureChoices, Choices, Origin, Remembered } from './choices';
import { newId } from '../../runtime/platform/storage';

export interface Match {
  /** The adventure as it is now, with the choices that apply to it. The title is known only once it is compiled. */
  adventure: Omit<AdventureChoices, 'title'>;
  /** `copied` choices are those of the same text under another name. `title` choices are from version 1. */
  foundBy: 'own' | 'copied' | 'title' | 'none';
  /** Choices that may be this adventure's. They apply only if the GM says so. */
  doubt?: Pick<AdventureChoices, 'title' | 'choices'>;
}

export type Adventures = NonNullable<Project['adventures']>;

/** `title: The Cold Kiln` or `# The Cold Kiln` */
const TITLE_LINE = /^(?:title:|# ).*/m;

export const hasAny = (choices: Choices) => Object.keys(choices).length > 0;
export const isSameOrigin = (a: Origin, b: Origin) => a.kind === b.kind && a.name === b.name;

const pathsOf = ({ choices }: Adventures) => choices.map(({ path }) => path).sort();

/** Loose notes have no name, so they go by their paths. */
export const folderKey = ({ kind, name }: Origin, adventures?: Adventures) =>
  `${kind}:${name || (adventures ? pathsOf(adventures).join('\n') : '')}`;

/** Drops the choices that the front matter already makes, as it does once the GM has pasted them in. */
export const withoutWritten = (written: Record<string, string>, choices: Choices): Choices =>
  Object.fromEntries(
    Object.entries(choices).filter(([name, value]) => {
      const values = [value].flat();
      // A map's fixes are no setting, so the front matter never makes them.
      const words = values.filter((one) => typeof one === 'string');
      return words.length < values.length || words.join(', ') !== (written[name] ?? '');
    }),
  );

/** The adventure that the GM chose from a folder of several, if the folder still holds it. */
export function chosenAdventure({ folders, origin }: Remembered, adventures: Adventures): string | null | undefined {
  const paths = pathsOf(adventures);
  // Version 1 knew a folder by these paths.
  const answers = [folders[folderKey(origin, adventures)], folders[paths.join('\n')]];
  return answers.find((path) => path === null || (path !== undefined && paths.includes(path)));
}

function matchDraft({ adventures }: Remembered, adventure: Match['adventure'], holdsSeveral: boolean): Match {
  const ofDraft = adventures.filter(({ origin }) => isSameOrigin(origin, adventure.origin));
  const own =
    ofDraft.find(({ note }) => note === adventure.note) ?? ofDraft.find(({ note }) => note === '' || !holdsSeveral);
  if (!own) return { adventure, foundBy: 'none' };
  return { adventure: { ...adventure, id: own.id, choices: own.choices }, foundBy: 'own' };
}

function matchPick({ adventures }: Remembered, project: Project, adventure: Match['adventure']): Match {
  const candidates = adventures
    .map((saved) => ({
      ...saved,
      isNamesake: isSameOrigin(saved.origin, adventure.origin) && saved.note === adventure.note,
      shared: likeness(saved.sketch, adventure.sketch),
    }))
    .sort((a, b) => b.shared - a.shared);

  const own = candidates.find(
    ({ isNamesake, sketch, shared, choices }) =>
      isNamesake && (sketch === undefined ? couldBeFor(project, choices) : shared >= LIKENESS.edited),
  );
  if (own) return { adventure: { ...adventure, id: own.id, choices: own.choices }, foundBy: 'own' };

  const chosen = candidates.filter(({ choices }) => hasAny(choices));
  const original = chosen.find(({ shared }) => shared >= LIKENESS.same);
  if (original) return { adventure: { ...adventure, choices: original.choices }, foundBy: 'copied' };

  const possible = chosen.find(({ isNamesake, shared }) => isNamesake || shared >= LIKENESS.related);
  return { adventure, foundBy: 'none', doubt: possible && { title: possible.title, choices: possible.choices } };
}

export function matchChoices(remembered: Remembered, project: Project): Match {
  const { notes, adventures } = project;
  const { origin } = remembered;
  const text = notes.map((note) => note.text).join('\n');
  const sketch = sketchOf(text.replace(TITLE_LINE, ''));
  const adventure = { id: newId(), origin, note: notes[0]?.path ?? '', sketch, choices: {} };
  return origin.kind === 'draft'
    ? matchDraft(remembered, adventure, adventures !== undefined)
    : matchPick(remembered, project, adventure);
}

/** False if the choices name headings, tables or pictures, and the adventure has none of them. */
function couldBeFor({ notes, files }: Project, choices: Choices): boolean {
  const { areas_under, wandering, map, player_map, extra_areas = [], fold = [] } = choices;
  const names = [areas_under, wandering, map === 'none' ? '' : map, player_map, ...extra_areas, ...fold]
    // A heading may be named by its path, as a picture is: `Cellar/Treasure`.
    .flatMap((value) => value?.split('/').at(-1) || []);
  const isThere = (name: string) =>
    files.some(({ path }) => path.endsWith(name)) || notes.some(({ text }) => text.includes(name));
  return names.length === 0 || names.some(isThere);
}

/** For an adventure with no choices of its own, looks among those that version 1 saved under its title. */
export function matchByTitle({ byTitle }: Remembered, project: Project, match: Match, title: string): Match {
  const saved = byTitle.find((one) => one.title === title);
  if (!saved || match.foundBy !== 'none') return match;
  if (saved.isTaken || !couldBeFor(project, saved.choices)) return { ...match, doubt: match.doubt ?? saved };
  return { adventure: { ...match.adventure, choices: saved.choices }, foundBy: 'title' };
}
