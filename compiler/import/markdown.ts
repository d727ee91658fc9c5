import type { Point, Polygon } from '../../runtime/contract/adventure';
import { writeMapBlock } from '../../runtime/contract/map-block';
import { asText, oneLine } from '../../runtime/contract/markdown-text';
import { inPercent } from '../project/walls/geometry';
import type { FloorWalls } from '../project/walls/on-map';
import { slug } from '../core/names';
import { unreserved } from '../core/file-name';
import type { Folder } from './importer';

export { asText, oneLine, paragraphs } from '../../runtime/contract/markdown-text';

export interface KeyedRoom {
  key: string;
  name: string;
  /** Markdown, a block to each. */
  blocks: string[];
  /** In squares from the picture's corner, as are the shapes. */
  pin: Point | null;
  shapes: Polygon[];
}

export interface KeyedMap {
  title: string;
  /** Markdown, a block to each. */
  introduction: string[];
  image: string;
  playerImage?: string;
  grid: number;
  /** In squares. */
  size: Point;
  rooms: KeyedRoom[];
  /** In squares. They go in a file of their own, as there may be thousands. */
  walls?: DrawnWalls;
}

export type DrawnWalls = Pick<FloorWalls, 'walls' | 'doors' | 'windows'>;

const WALLS_FILE = 'maps/walls.json';

/** Universal VTT with no picture, and so with no pixels to count. */
function wallsFile({ walls, doors, windows }: DrawnWalls, { size }: KeyedMap): string {
  const place = ([x, y]: Point) => ({ x: Number(x.toFixed(3)), y: Number(y.toFixed(3)) });
  const portals = new Set([...doors, ...windows]);
  return JSON.stringify({
    format: 0.3,
    resolution: { map_origin: place([0, 0]), map_size: place(size), pixels_per_grid: 1 },
    line_of_sight: walls.filter((wall) => !portals.has(wall)).map((wall) => wall.map(place)),
    portals: [...portals].map((portal) => ({ bounds: portal.map(place), closed: doors.includes(portal) })),
    image: '',
  });
}

/** `north`, `south-east` */
export function compass([x, y]: Point): string {
  const upDown = Math.abs(y) * 2 > Math.abs(x) ? [y < 0 ? 'north' : 'south'] : [];
  const across = Math.abs(x) * 2 > Math.abs(y) ? [x < 0 ? 'west' : 'east'] : [];
  return [...upDown, ...across].join('-') || 'middle';
}

export const exitLine = (side: string, what: string, key?: string) =>
  `- ${side.charAt(0).toUpperCase()}${side.slice(1)}: ${what}${key ? ` to area ${key}` : ''}`;

function mapBlock({ grid, rooms, size, walls }: KeyedMap): string {
  const scale = (point: Point) => inPercent(point, size);
  const pins = rooms.flatMap(({ key, pin, shapes }) =>
    pin ? { label: key, point: scale(pin), shapes: shapes.map((shape) => shape.map(scale)) } : [],
  );
  return writeMapBlock({ grid, wallsFile: walls && WALLS_FILE, pins });
}

/** The adventure's one note, and its walls. The pins come last, out of the way of whoever edits it. */
export function adventureNote(map: KeyedMap): Folder {
  const title = oneLine(map.title);
  const settings = [`title: ${JSON.stringify(title)}`, `map: ${map.image}`];
  if (map.playerImage) settings.push(`player_map: ${map.playerImage}`);
  const blocks = [
    ['---', ...settings, '---'].join('\n'),
    ...map.introduction,
    ...map.rooms.flatMap((room) => [`### ${room.key}. ${asText(room.name)}`, ...room.blocks]),
    mapBlock(map),
  ];
  return {
    [noteName(title)]: `${blocks.join('\n\n')}\n`,
    ...(map.walls && { [WALLS_FILE]: wallsFile(map.walls, map) }),
  };
}

/** The file that an import's text goes in. */
export const noteName = (title: string) => `${unreserved(slug(title).slice(0, 60)) || 'adventure'}.md`;
