import type { Adventure, Entry } from '../runtime/contract/adventure';
import { byId } from '../runtime/contract/lookup';
import type { CompileCache } from './core/cache';
import type { Problem } from './core/problem';
import type { Report } from './core/report';
import { Source } from './core/source';
import { FEATURES } from './feature-list';
import type { Syntax } from './features/feature';
import type { MapFix, PictureTools } from './project/picture-tools';
import { readFeatures } from './features/read';
import { linkFeatures } from './features/run';
import { monsters } from './features/monsters';
import { embedNamed } from './features/bestiary/embed';
import { openBestiaries } from './features/bestiary/open';
import { chooseLineBreaks, type LineBreaks } from './markdown/hard-wrapping';
import { parseNotes } from './markdown/notes';
import { readSettings } from './markdown/settings';
import { checkKeys } from './outline/check-keys';
import { Directory } from './outline/directory';
import type { Guesses } from './outline/guesses';
import { outline } from './outline/outline';
import { findTicks } from './outline/ticks';
import { findTitle } from './outline/title';
import { Pictures } from './project/pictures';
import type { PageSource, Project, SourceFile } from './project/project';
import { markAmounts } from './features/treasure/amounts';
import { applyChanges } from './prose/changes';
import { lowerEntries } from './prose/entries';
import type { ProseContext } from './prose/finder';
import { Gallery } from './prose/gallery';
import { showLineBreaks } from './prose/line-breaks';
import { Origins } from './prose/origins';
import { markReadAloud } from './prose/read-aloud';
import { Habits } from './prose/references/habits';
import { Notebook } from './prose/references/notebook';
import { makeReport } from './report';

export interface Compiled {
  adventure: Adventure;
  report: Report;
  /** `media[i]` is the file of `adventure.media[i]`. */
  media: SourceFile[];
  /** What the page carries, so that an import can give the folder back. Without it, the page carries none. */
  source?: PageSource | undefined;
  /** @internal For the home page, where the GM can overrule them. */
  guesses: Guesses;
  /** @internal Every monster that the bestiaries could lend. */
  lendable: string[];
  /** @internal Where each area and section starts, for the editor. */
  entryStarts: { id: string; key: string | null; name: string; file: string; line: number }[];
}

export interface CompileOptions {
  /** Front matter values that win over the file's, such as `{ areas: 'bold', fold: ['Credits'] }`. */
  settings?: Readonly<Record<string, string | readonly string[]>>;
  /** The files of a bestiary that lies outside the adventure's folder. Only what the text names is embedded. */
  bestiary?: readonly SourceFile[] | undefined;
  /** @internal The same from the home page, which keeps one for adventures of every system. */
  keptBestiary?: readonly SourceFile[] | undefined;
  /** @internal Spares an editor work on what has not changed. */
  cache?: CompileCache;
  /** @internal With these, a map's keys are read and its rooms traced. */
  pictureTools?: PictureTools;
  /** @internal From the home page. They need the picture tools. */
  mapFixes?: readonly MapFix[];
}

/** The last passes, which look at nothing but the entry. */
function finishEntry(entry: Entry, lineBreaks: LineBreaks, cache?: CompileCache): Entry {
  const { id, name, prose } = entry;
  const finish = () => ({ ...entry, prose: markAmounts(markReadAloud(showLineBreaks(prose, lineBreaks), name), id) });
  return cache ? cache.remember('finish', lineBreaks + JSON.stringify(entry), finish) : finish();
}

/** Reads an adventure. Whatever is wrong with it is in the report, and the rest is built. */
export async function compile(project: Project, options: CompileOptions = {}): Promise<Compiled> {
  const { cache } = options;
  const { files } = project;
  const source = new Source(project.notes, cache);
  const notes = parseNotes(source);
  const settings = readSettings(notes, source, options.settings);
  const lineBreaksAt = chooseLineBreaks(notes, settings, source);
  const { title, saveName } = findTitle(settings, notes, project, source);

  const { drafts, guesses, hasKeyedHeadings } = outline(notes, settings, title, source);
  const directory = new Directory(drafts);
  const { texts, draftsOf } = readFeatures(FEATURES, drafts, { source, directory });
  const bestiaries = await openBestiaries({ ...options, source, settings, files, own: draftsOf(monsters) });
  const { system, catalogue: lender } = bestiaries;

  const pictures = new Pictures(project);
  const gallery = new Gallery(pictures, source);
  const context: ProseContext = {
    source,
    directory,
    gallery,
    notebook: new Notebook(directory, source, files, (entry) => !texts.get(entry)?.length),
    habits: new Habits(directory, source),
    origins: new Origins(),
    vocabularies: FEATURES.flatMap(
      (feature: Syntax<object>) => feature.vocabulary?.(draftsOf(feature), { source, lender }) ?? [],
    ),
  };
  const entries = await lowerEntries(texts, context);

  const scope = {
    ...context,
    settings,
    files,
    entries,
    draftsOf,
    lender,
    pictureTools: options.pictureTools,
    mapFixes: options.mapFixes ?? [],
  };
  const { fields, changes } = await linkFeatures(FEATURES, scope);
  const ticks = findTicks(entries, directory, context.origins.lines);
  const linked = applyChanges({ entries, ...fields }, [...changes, ...ticks, ...(await gallery.resolve())]);
  checkKeys(directory, source);

  const lineBreaks = new Map(drafts.map(({ id, line }) => [id, lineBreaksAt(line)]));
  const embedded = [...gallery.embedded.values()];
  const written: Adventure = {
    id: settings.id?.value ?? saveName,
    title,
    subtitle: settings.subtitle?.value ?? '',
    lang: settings.lang?.value ?? 'en',
    look: settings.look?.value ?? 'zine',
    system: { ...system, hasKeyedHeadings },
    ...linked,
    entries: linked.entries.map((entry) => finishEntry(entry, lineBreaks.get(entry.id) ?? 'keep', cache)),
    media: embedded.map(({ media }) => media),
  };
  const adventure = await embedNamed(written, lender, scope);
  cache?.sweep();
  // A Universal VTT file that no note names may yet be taken as the map.
  const isTrue = ({ code, file }: Problem) => code !== 'document-skipped' || !byId(adventure.media, file);
  const problems = source.problems([...project.problems.filter(isTrue), ...bestiaries.problems, ...pictures.problems]);
  return {
    adventure,
    report: makeReport(adventure, directory.areas, source, problems),
    media: embedded.map(({ file }) => file),
    source: {
      notes: project.notes,
      files,
      folder: project.folder?.name ?? '',
      pictures: pictures.idsByPath,
      settings: Object.fromEntries(
        Object.entries(options.settings ?? {}).map(([name, value]) => [name, [value].flat().join(', ')]),
      ),
      hasMapFixes: scope.mapFixes.length > 0,
    },
    guesses,
    lendable: lender.monsters.map(({ name }) => name),
    entryStarts: drafts.map((draft) => ({
      id: draft.id,
      key: draft.kind === 'area' ? draft.key : null,
      name: draft.name,
      ...source.place(draft.line),
    })),
  };
}
