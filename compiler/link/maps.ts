import type { GameMap } from '../../runtime/contract/adventure';
import type { MapDraft, Pin } from '../blocks/map';
import { foldName, Ids, slug } from '../names';
import type { Settings } from '../parse/settings';
import type { Source } from '../parse/source';
import type { Gallery } from './gallery';

/** One draft to a map. A block with no image joins the map of its name, else the first. */
function gather(blocks: readonly MapDraft[], settings: Settings): MapDraft[] {
  const { map: image, player_map: playerImage } = settings;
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
      same.playerImage ??= block.playerImage;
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

export async function linkMaps(
  blocks: readonly MapDraft[],
  settings: Settings,
  gallery: Gallery,
  source: Source,
): Promise<GameMap[]> {
  const ids = new Ids();
  const main = ids.take('main');
  const maps: GameMap[] = [];
  const drafts = gather(blocks, settings);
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
    const isMain = maps.length === 0 && draft.image === settings.map;
    const name = draft.name ?? (isMain ? 'Map' : (shown?.value ?? '').replace(/^.*[/\\]|\.\w+$/g, ''));
    const embed = async (path: MapDraft['image'], never?: string[]) =>
      path?.value ? gallery.map(path.value, path.line, never) : null;
    const image = await embed(shown);
    const pins = lastPins(draft.pins, source);
    maps.push({
      id: isMain ? main : ids.take(slug(name) || 'map'),
      name,
      image,
      playerImage: draft.playerImage ? await embed(draft.playerImage, gmMaps) : image,
      grid: draft.grid ?? null,
      pins: Object.fromEntries(pins.map((pin) => [pin.area.id, pin.point])),
      shapes: Object.fromEntries(pins.filter((pin) => pin.shapes.length).map((pin) => [pin.area.id, pin.shapes])),
    });
  }
  return maps;
}
