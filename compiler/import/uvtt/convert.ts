import type { Point } from '../../../runtime/contract/adventure';
import { encloses } from '../../../runtime/geometry/polygon';
import type { Folder, Job } from '../importer';
import { adventureNote, compass, exitLine, oneLine, type KeyedRoom } from '../markdown';
import { along, areaOf, distance, minus, type Wall } from '../../project/walls/geometry';
import { NARROWEST_EXIT } from '../../project/walls/on-map';
import { extensionOf } from '../../project/picture-bytes';
import { middleOf } from './middle';
import { readBattleMap, type BattleMap } from '../../project/uvtt';

/** A place just to either side of a doorway. */
function thresholds(doorway: Wall): Point[] {
  const [[x, y], [dx, dy]] = [along(doorway, 0.5), minus(...doorway)];
  return [0.1, -0.1].map((step) => [x - (dy * step) / distance(...doorway), y + (dx * step) / distance(...doorway)]);
}

/** Numbered from the top left, as a page is read. */
function keyRooms({ rooms, doors, windows, openings }: BattleMap): KeyedRoom[] {
  const keyed = rooms
    .map((outline) => ({ outline, pin: middleOf(outline), exits: new Set<string>() }))
    .sort((a, b) => Math.floor(a.pin[1] / 3) - Math.floor(b.pin[1] / 3) || a.pin[0] - b.pin[0])
    .map((room, i) => ({ ...room, key: String(i + 1) }));
  for (const [what, doorways] of Object.entries({ door: doors, window: windows, opening: openings }))
    for (const doorway of doorways.filter((line) => distance(...line) >= NARROWEST_EXIT)) {
      const sides = thresholds(doorway).map((place) => keyed.find(({ outline }) => encloses(outline, place)));
      sides.forEach((room, i) => {
        const other = sides[1 - i];
        if (room !== other) room?.exits.add(exitLine(compass(minus(along(doorway, 0.5), room.pin)), what, other?.key));
      });
    }
  return keyed.map(({ key, outline, pin, exits }) => {
    const squares = Math.round(areaOf(outline));
    const floor = `About ${squares} ${squares === 1 ? 'square' : 'squares'} of floor.`;
    const blocks = exits.size > 0 ? [floor, [...exits].join('\n')] : [`${floor} The map gives it no door.`];
    return { key, name: 'Room', blocks, pin, shapes: [outline] };
  });
}

export async function convert({ name, bytes, picture, step, doubt }: Job): Promise<Folder> {
  await step('Following the walls', 0.2);
  const map = await readBattleMap(bytes, picture);
  await step('Keying the rooms', 0.8);
  const rooms = keyRooms(map);
  // With no shapes to stand for them, only the file itself can tell the page where the walls are.
  const keepsFile = rooms.length === 0 && map.walls.length > 0;
  if (rooms.length === 0) {
    doubt('No closed room was found among the walls, so none has a shape. Place pins in the page, or use the brush.');
    rooms.push({ key: '1', name: 'Room', blocks: ['Describe it here.'], pin: null, shapes: [] });
  }
  const ending = extensionOf(map.kind.type);
  const image = `maps/map.${keepsFile ? 'uvtt' : ending}`;
  const title = oneLine(name.replaceAll('_', ' ')) || 'Map';
  const introduction = ['Each walled room of the map is an area, ready for a name and a description.'];
  return {
    ...adventureNote({
      title,
      introduction,
      image,
      grid: map.grid,
      size: map.size,
      rooms,
      ...(!keepsFile && { walls: map }),
    }),
    [image]: keepsFile ? bytes : map.picture,
    ...(keepsFile && !map.holdsPicture && { [`maps/map.${ending}`]: map.picture }),
  };
}
