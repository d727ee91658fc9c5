import type { Adventure, GameMap } from '../contract/adventure';
import { areasOf, byId, own } from '../contract/lookup';
import { pinsOn } from './pins';
import type { Preparation } from './session';

function settings(map: GameMap, alone: boolean): string[] {
  const isMain = map.id === 'main';
  return [
    !(isMain && alone) && `name: ${map.name}`,
    !isMain && map.image && `image: ${map.image}`,
    // A missing player map stays missing when pasted back, or the players would get the GM's.
    !isMain && map.playerImage !== map.image && `player_image: ${map.playerImage ?? 'missing-player-map.png'}`,
    map.grid && `grid: ${map.grid}`,
  ].filter((line) => typeof line === 'string');
}

/** The `map` blocks that hold every pin and shape, to paste into the adventure's file. */
export function mapBlocks(adventure: Adventure, prep: Preparation): string {
  const areas = areasOf(adventure);
  const blocks = adventure.maps.map((map) => {
    const pins = [...pinsOn(adventure, prep, map)].map(([id, [x, y]]) => {
      const key = byId(areas, id)?.key;
      const shapes = (own(map.shapes, id) ?? []).map((polygon) => ` | ${polygon.join(' ')}`);
      return `${key && !id.includes('/') ? key : id}: ${x}, ${y}${shapes.join('')}`;
    });
    return ['```map', ...settings(map, adventure.maps.length === 1), ...pins, '```', ''].join('\n');
  });
  return blocks.join('\n');
}
