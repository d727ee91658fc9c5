import type { Adventure, GameMap } from '../../../contract/adventure';
import { areasOf, byId } from '../../../contract/lookup';
import { writeMapBlock, type MapBlock } from '../../../contract/map-block';
import { gridOf } from './grid';
import { preparedPatches } from './patches';
import { mapOf, pinsOn } from './pins';
import { shapesOf } from './shapes';
import { onMap, type MapPreparation } from './state';

/** The fields that say which map a block is for. The main one's pictures are in the front matter. */
export function mapNames(map: GameMap, alone: boolean): MapBlock {
  if (map.id === 'main') return alone ? {} : { name: map.name };
  // A missing player map stays missing when pasted back, or the players would get the GM's.
  const playerImage = map.playerImage === map.image ? undefined : (map.playerImage ?? 'missing-player-map.png');
  return { name: map.name, image: map.image ?? undefined, playerImage };
}

/** What a pin calls its area: the key, unless levels share it. */
export const pinLabel = (id: string, key: string | undefined) => (key && !id.includes('/') ? key : id);

/** The `map` blocks that hold every pin, shape and patch, to paste into the adventure's file. */
export function mapBlocks(adventure: Adventure, prep: MapPreparation): string {
  const areas = areasOf(adventure);
  const blocks = adventure.maps.map((map) => {
    const grid = gridOf(prep, map);
    const removed = onMap(prep.droppedPins, map.id).filter(({ area }) => !mapOf(adventure, prep, area));
    return writeMapBlock({
      ...mapNames(map, adventure.maps.length === 1),
      grid: grid?.size,
      gridOffset: grid?.offset,
      pins: [...pinsOn(adventure, prep, map), ...removed.map(({ area }) => [area, null] as const)].map(
        ([id, point]) => ({
          label: pinLabel(id, byId(areas, id)?.key),
          point,
          shapes: shapesOf(prep, map, id),
        }),
      ),
      patches: preparedPatches(prep, map),
    });
  });
  return blocks.map((block) => `${block}\n`).join('\n');
}
