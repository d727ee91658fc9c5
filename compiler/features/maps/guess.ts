import type { MapDraft } from './read';
import type { Shown } from '../../prose/gallery';
import type { Line } from '../../core/source';
import { folderOf, UNIVERSAL_VTT } from '../../project/paths';
import type { ProseContext } from '../../prose/finder';
import type { LinkScope } from '../feature';
import { labelPins, labelsOn } from './label-pins';
import { isMapHeading, marksOf, stemOf, subjectOf, type Marks } from './marks';

/** A picture that may be a map. */
export interface Lookalike extends Marks {
  /** Within the folder. */
  path: string;
  name: string;
  line: Line;
  shown?: Shown;
}

/** More than these lying unused are a library of maps, not this adventure's floors. */
const MOST_UNUSED = 8;
const KEYS_OF_A_MAP = 3;

/** The heading straight above a picture, which may be all that calls it a map. */
function headingAbove(line: Line, { source }: ProseContext): string {
  const above = [1, 2].map((step) => source.text(line - step).trim()).find(Boolean) ?? '';
  const [, heading = ''] = /^#+\s+(\p{L}[\p{L} ]*):?$/u.exec(above) ?? [];
  return isMapHeading(heading) ? heading : '';
}

/** The pictures in the text that look like maps, by their labels or by the keys printed on them. */
export async function shownMaps(context: ProseContext): Promise<Lookalike[]> {
  const { gallery, directory } = context;
  const found: Lookalike[] = [];
  for (const shown of gallery.shown.toSorted((a, b) => a.line - b.line)) {
    const { node, path, line } = shown;
    const picture = await gallery.find(path, line);
    if (!picture) continue;
    const heading = headingAbove(line, context);
    const folder = /(?:^|\/)(maps|karten|mapas|cartes)\//i.exec(picture.media.id)?.[1] ?? '';
    const marks = marksOf([stemOf(path), node.alt, node.credit, heading, folder]);
    const isMap = marks.isMap || labelPins(await labelsOn(picture), null, directory).size >= KEYS_OF_A_MAP;
    const name = [node.alt, heading].find((label) => marksOf([label]).isMap && label.length <= 40);
    if (isMap && !marks.isHandout)
      found.push({ ...marks, isMap, path: picture.media.id, name: name ?? stemOf(picture.media.id), line, shown });
  }
  return found;
}

function unusedPictures(pictures: readonly string[], { gallery, source }: ProseContext): Lookalike[] {
  const used = new Set(gallery.shown.map(({ path }) => stemOf(path)));
  const home = folderOf(source.place(1).file);
  return pictures
    .filter((path) => path.startsWith(home) && !used.has(stemOf(path)))
    .map((path) => ({ ...marksOf([stemOf(path)]), path, name: stemOf(path), line: 1 }))
    .filter(({ isHandout }) => !isHandout);
}

const oncePerPicture = (maps: Lookalike[]) => {
  const seen = new Set<string>();
  return maps.filter(({ path }) => !seen.has(folderOf(path) + stemOf(path)) && seen.add(folderOf(path) + stemOf(path)));
};

/** A Universal VTT file beside the notes is a map. It stands in for a picture of its name, as it has the walls too. */
function withBattleMaps(maps: Lookalike[], { files, source, gallery }: LinkScope): Lookalike[] {
  const home = folderOf(source.place(1).file);
  const paths = files.map(({ path }) => path).filter((path) => UNIVERSAL_VTT.test(path) && path.startsWith(home));
  if (paths.length > MOST_UNUSED) return maps;
  const stems = new Set(paths.map(stemOf));
  for (const { path } of files) if (stems.has(stemOf(path))) gallery.withhold(path);
  const namesake = (map: Lookalike) => paths.find((path) => stemOf(path) === stemOf(map.path));
  return [
    ...maps.map((map) => ({ ...map, path: namesake(map) ?? map.path })),
    ...paths.map((path) => ({ ...marksOf([]), isMap: true, path, name: stemOf(path), line: 1 })),
  ];
}

const isTwin = (a: Lookalike, b: Lookalike) =>
  subjectOf(stemOf(a.path)) === subjectOf(stemOf(b.path)) ||
  (subjectOf(a.name) !== '' && subjectOf(a.name) === subjectOf(b.name));

/** The maps of a file that names none: those in its text, else those in its folder, each with its players' version. */
export function guessMaps(shown: Lookalike[], pictures: readonly string[], context: LinkScope): MapDraft[] {
  const unused = unusedPictures(pictures, context);
  const lying = unused.filter(({ saysMap }) => saysMap);
  const maps = oncePerPicture(withBattleMaps(shown.length ? shown : lying.length <= MOST_UNUSED ? lying : [], context));
  const forGm = maps.filter((map) => !map.isForPlayers);
  const byStem = new Map(pictures.map((path) => [stemOf(path), path]));
  const inText = context.gallery.shown.flatMap(({ node, path: written, line }) => {
    const path = byStem.get(stemOf(written));
    return path ? { ...marksOf([stemOf(path), node.alt, node.credit]), path, name: node.alt, line } : [];
  });
  const versions = [...maps, ...inText, ...unused].filter(
    // `players.png` or `pc-1.png` is more likely a portrait.
    ({ isForPlayers, isMap, path }) => isForPlayers && (isMap || /\p{L}/u.test(subjectOf(stemOf(path)))),
  );
  const own = maps.filter((map) => map.isForPlayers);
  const onlyPair = forGm.length === 1 && own.length === 1 ? own.find(({ name }) => !subjectOf(name)) : undefined;
  const twins = new Map(forGm.map((map) => [map, versions.find((version) => isTwin(map, version)) ?? onlyPair]));
  const paired = new Set([...twins.values()].map((twin) => twin?.path));
  return maps
    .filter(({ path }) => !paired.has(path))
    .map((map) => {
      const [{ path, name, line }, twin] = [map, twins.get(map)];
      return {
        name,
        line,
        image: { value: `/${path}`, line },
        playerImage: twin && { value: `/${twin.path}`, line: twin.line },
        level: context.directory.level(name) ?? (map.shown && context.directory.at(line)),
        pins: [],
      };
    });
}
