import type { GameMap } from '../../../runtime/contract/adventure';
import type { MapDraft } from './read';
import type { Directory } from '../../outline/directory';
import type { AreaDraft } from '../../outline/outline';
import type { Source } from '../../core/source';

/** Reports areas left without a pin, where the author has pinned most of those under the same heading. */
export function checkPins(blocks: readonly MapDraft[], maps: GameMap[], directory: Directory, source: Source): void {
  const written = new Set(blocks.flatMap(({ pins }) => pins.map(({ area }) => area)));
  const pinned = new Set(maps.flatMap(({ pins }) => Object.keys(pins)));
  for (const { id } of blocks.flatMap(({ unpinned = [] }) => unpinned)) pinned.add(id);
  const levels = new Map<AreaDraft['under'], AreaDraft[]>();
  for (const area of directory.areas) if (!levels.get(area.under)?.push(area)) levels.set(area.under, [area]);
  for (const areas of levels.values()) {
    if (areas.filter((area) => written.has(area)).length * 2 <= areas.length) continue;
    for (const { label, line } of areas.filter(({ id }) => !pinned.has(id))) {
      const message = `Area ${label} has no pin. Add a line such as "${label}: 50, 50" to the map block, or use "place pins" in the page.`;
      source.report('pin-missing', line, message);
    }
  }
}
