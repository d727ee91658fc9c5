import type { GameMap, Point } from '../../../runtime/contract/adventure';
import { MAIN_MAP } from '../../../runtime/contract/ids';
import type { MapDraft, Pin } from './read';
import { readWallsFile } from './walls-file';
import { checkPins } from './check-pins';
import { isNone, unnamedMaps } from './choose';
import { DOOR_LETTERS, TRAP_LETTER } from './keys/texts';
import { labelPins, labelsOn } from './label-pins';
import { withMarksPatched, withSecretMarks } from './secret-marks';
import { foldName, Ids, slug } from '../../core/names';
import type { Settings } from '../../markdown/settings';
import type { Source } from '../../core/source';
import type { Picture } from '../../project/project';
import type { ProseContext } from '../../prose/finder';
import type { LinkScope } from '../feature';
import { setUpMaps, type LinkedMap } from './set-up';

/** One draft to a map. A block with no image joins the map of its name, else the first. */
function gather(blocks: readonly MapDraft[], settings: Settings): MapDraft[] {
  const [image, playerImage] = [isNone(settings.map) ? undefined : settings.map, settings.player_map];
  const main: MapDraft = { line: (image ?? playerImage)?.line ?? 1, image, playerImage, pins: [] };
  const maps = image || playerImage ? [main] : [];
  for (const block of [...blocks.filter((b) => b.image), ...blocks.filter((b) => !b.image)]) {
    const isNamed = (map: MapDraft) => block.name !== undefined && foldName(map.name ?? '') === foldName(block.name);
    const isPictured = (map: MapDraft) =>
      map.image?.value === block.image?.value && (!map.name || !block.name || isNamed(map));
    const same = block.image ? maps.find(isPictured) : (maps.find(isNamed) ?? maps[0]);
    if (!same) maps.push({ ...block });
    else {
      same.name ??= block.name;
      same.grid ??= block.grid;
      same.wallsFile ??= block.wallsFile;
      same.gridOffset ??= block.gridOffset;
      same.patches = [...(same.patches ?? []), ...(block.patches ?? [])];
      same.playerImage ??= block.playerImage;
      same.unpinned = [...(same.unpinned ?? []), ...(block.unpinned ?? [])];
      same.pins = same.pins.concat(block.pins);
    }
  }
  return maps;
}

function lastPins(pins: readonly Pin[], source: Source): Pin[] {
  const byArea = new Map<string, Pin>();
  for (const pin of pins.toSorted((a, b) => a.line - b.line)) {
    if (byArea.has(pin.area.id))
      source.report(
        'pin-duplicate',
        pin.line,
        `Area ${pin.area.label} is pinned twice on this map, and this pin is used. Remove one.`,
      );
    byArea.set(pin.area.id, pin);
  }
  return [...byArea.values()];
}

/** Another tool's marker may be in pixels, and may lie off the picture. */
function onPicture(pin: Pin, picture: Picture | undefined, source: Source): Pin[] {
  const { width, height } = picture?.media ?? {};
  const [x, y] = pin.point;
  const point: Point = pin.isInPixels ? [(x / (width ?? NaN)) * 100, (y / (height ?? NaN)) * 100] : pin.point;
  if (point.every((percent) => percent >= 0 && percent <= 100)) return [{ ...pin, point }];
  const message = `The marker for area ${pin.area.label} lies off the picture, so it has no pin. Check the block's bounds.`;
  if (picture) source.report('pin-missing', pin.line, message);
  return [];
}

/** What an SVG map's labels give: the boxes round its keys, and pins for the areas that the author has not pinned. */
async function readLabels(
  draft: MapDraft,
  picture: Picture | undefined,
  written: Set<Pin['area']>,
  context: ProseContext,
) {
  const { line } = draft;
  const texts = picture && draft.image ? await labelsOn(picture) : [];
  const labels = [...labelPins(texts, draft.level ?? null, context.directory)];
  // After a B, a C is one of a series.
  const has = (letter: string) => texts.some(({ text }) => text === letter);
  const letters = texts.filter(
    ({ text }) => [...DOOR_LETTERS, TRAP_LETTER].includes(text) && !(text === 'C' && has('B')),
  );
  const pins = labels
    .filter(([area]) => !written.has(area))
    .map(([area, { point }]): Pin => ({ area, point, shapes: [], line }));
  const count = pins.length === 1 ? '1 area is' : `${pins.length} areas are`;
  const message = `${count} pinned from the labels on ${picture?.media.id}. To move a pin, give it a line in a map block.`;
  if (pins.length) context.source.report('pins-inferred', line, message);
  return { pins, letters, boxes: labels.map(([area, { boxes }]) => [area.id, boxes] as const) };
}

export async function linkMaps(blocks: readonly MapDraft[], context: LinkScope): Promise<GameMap[]> {
  const { gallery, source, directory, settings, files, pictureTools } = context;
  const ids = new Ids();
  const main = ids.take(MAIN_MAP);
  const linked: LinkedMap[] = [];
  const guessed = await unnamedMaps(blocks, context);
  const drafts = gather([...guessed, ...blocks], settings);
  const written = new Set(blocks.flatMap(({ pins, unpinned = [] }) => [...pins.map(({ area }) => area), ...unpinned]));
  const gmMaps = drafts.flatMap((draft) => draft.image?.value ?? []);
  for (const draft of drafts) {
    const shown = draft.image ?? draft.playerImage;
    if (!shown && !draft.name && draft.pins.length === 0) continue;
    if (!shown)
      source.report(
        'map-image-missing',
        draft.line,
        'This map has no picture. Name one with map: in the front matter, or image: in the block.',
      );
    const isMain = linked.length === 0 && draft.image === (settings.map ?? guessed[0]?.image);
    const name = draft.name ?? (isMain ? 'Map' : (shown?.value ?? '').replace(/^.*[/\\]|\.\w+$/g, ''));
    const embed = async (path: MapDraft['image'], never?: string[]) =>
      path?.value ? gallery.map(path.value, path.line, never) : null;
    const image = await embed(shown);
    const picture = gallery.embedded.get(image ?? '');
    const labels = await readLabels(draft, picture, written, context);
    const pins = [...labels.pins, ...lastPins(draft.pins, source).flatMap((pin) => onPicture(pin, picture, source))];
    const playerImage = draft.playerImage ? await embed(draft.playerImage, gmMaps) : image;
    const plan = picture?.plan;
    const map: GameMap = {
      id: isMain ? main : ids.take(slug(name) || 'map'),
      name,
      image,
      playerImage,
      grid: draft.grid ?? plan?.grid ?? null,
      ...(draft.gridOffset && { gridOffset: draft.gridOffset }),
      ...(draft.patches?.length ? { patches: draft.patches } : {}),
      pins: Object.fromEntries(pins.map((pin) => [pin.area.id, pin.point])),
      shapes: Object.fromEntries(pins.filter((pin) => pin.shapes.length).map((pin) => [pin.area.id, pin.shapes])),
      ...(draft.wallsFile ? await readWallsFile(draft.wallsFile, files, source) : plan?.walls),
      ...(labels.boxes.length > 0 && { printedKeys: Object.fromEntries(labels.boxes) }),
    };
    linked.push({ map: withSecretMarks(map, labels.letters, picture), draft, picture });
  }
  const maps = pictureTools ? await setUpMaps(linked, context, pictureTools) : linked.map(({ map }) => map);
  checkPins(blocks, maps, directory, source);
  return maps.map((map, i) => withMarksPatched(map, linked[i]?.picture));
}
