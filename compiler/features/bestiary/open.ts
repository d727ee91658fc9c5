import type { GameSystem, SystemReading } from '../../../runtime/contract/adventure';
import { singleSpaced } from '../../core/names';
import { makeProblem, type Problem } from '../../core/problem';
import type { Source } from '../../core/source';
import type { Settings } from '../../markdown/settings';
import { isMarkdown } from '../../project/notes';
import { isInBestiary } from '../../project/paths';
import type { SourceFile } from '../../project/project';
import { splitCount } from '../monsters/count';
import type { MonsterDraft } from '../monsters/draft';
import { findSystem } from '../system/infer';
import { Catalogue } from './catalogue';
import { FORMAT_NAMES, type Collection } from './collection';

interface Given {
  source: Source;
  settings: Settings;
  /** Of the adventure's folder. */
  files: readonly SourceFile[];
  own: readonly MonsterDraft[];
  bestiary?: readonly SourceFile[] | undefined;
  keptBestiary?: readonly SourceFile[] | undefined;
}

interface Opened {
  system: Omit<SystemReading, 'hasKeyedHeadings'>;
  catalogue: Catalogue;
  problems: Problem[];
}

type Read = Collection & { problems: Problem[] };

/** The home page hands over the same list for as long as it keeps the same bestiary, so an edit needn't read it again. */
const readBefore = new WeakMap<readonly SourceFile[], Read>();

/** The readers are loaded only where there is something to read. */
async function read(files: readonly SourceFile[], { cache }: Source): Promise<Read> {
  if (files.length === 0) return { monsters: [], terms: [], problems: [] };
  return (await import('./read')).readBestiary(files, cache);
}

async function readGiven(files: readonly SourceFile[] | undefined, source: Source): Promise<Read> {
  const found = await read(files ?? [], source);
  const isExplained = found.problems.some(({ severity }) => severity === 'error');
  if (!files || isExplained || found.monsters.length + found.terms.length > 0) return found;
  const message = `No monsters were found in the bestiary that you gave. Give ${FORMAT_NAMES}.`;
  return {
    ...found,
    problems: [makeProblem({ code: 'bestiary-empty', file: files[0]?.path ?? '', line: 1, message })],
  };
}

const BOLD = /\*\*([^*\n]{3,60})\*\*/g;

/** The system of the first monster that the text names in bold. */
function systemOfNamed(collections: Collection[], source: Source): GameSystem | undefined {
  const catalogue = new Catalogue(collections);
  for (const { text } of catalogue.isEmpty ? [] : source.notes)
    for (const [, bold = ''] of text.matchAll(BOLD)) {
      const listed = catalogue.listed(splitCount(singleSpaced(bold)).name);
      if (listed) return listed.system ?? 'old-school';
    }
  return undefined;
}

/** A bestiary that is kept for every adventure must not give one game's stats to another. */
const forSystem = ({ monsters, terms }: Collection, system: GameSystem): Collection => ({
  monsters: monsters.filter((monster) => !monster.system || (monster.system === '5e') === (system === '5e')),
  terms,
});

/** Settles the system, and gathers the bestiaries that go with it: the folder's, the GM's others, then the SRD. */
export async function openBestiaries({ source, settings, files, own, bestiary, keptBestiary }: Given): Promise<Opened> {
  const notes = new Set(source.notes.map(({ path }) => path));
  const isUnread = ({ path }: SourceFile) =>
    isInBestiary(path) && !notes.has(path) && (isMarkdown(path) || /\.json$/i.test(path));
  const inFolder = await read(files.filter(isUnread), source);
  const named = await readGiven(bestiary, source);
  const kept = (keptBestiary && readBefore.get(keptBestiary)) ?? (await readGiven(keptBestiary, source));
  if (keptBestiary) readBefore.set(keptBestiary, kept);
  const problems = [inFolder, named, kept].flatMap((one) => one.problems);

  const ofBestiary = () => systemOfNamed([inFolder, named, kept], source);
  const system = findSystem({ settings, source, hasStatBlocks: own.length > 0, ofBestiary });
  const isFifthEdition = system.name === '5e';
  const collections = [
    inFolder,
    named,
    forSystem(kept, system.name),
    ...(isFifthEdition ? [await (await import('./srd')).loadSrd()] : []),
  ];
  return { system, catalogue: new Catalogue(collections, own), problems };
}
