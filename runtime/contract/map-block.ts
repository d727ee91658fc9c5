// The syntax of a `map` block's lines. The compiler reads it; the importers, "copy pins" and the editor write it.
import type { Patch, Point, Polygon } from './adventure';

/** The lines that a block has once. Any other is a `patch` or a pin. */
export const MAP_FIELDS = ['name', 'image', 'player_image', 'grid', 'grid_offset', 'walls_file'] as const;

const PERCENT = String.raw`(\d+(?:\.\d*)?|\.\d+)%?`;
/** `50, 62.5` */
const POINT = new RegExp(String.raw`(?<!\d)${PERCENT}(?:\s*,\s*|\s+)${PERCENT}`, 'g');

/** Null unless the text is nothing but points on the map. */
function readPoints(text: string): Point[] | null {
  const points = [...text.matchAll(POINT)].map(([, x, y]): Point => [Number(x), Number(y)]);
  return /^\s*$/.test(text.replace(POINT, '')) && points.flat().every((percent) => percent <= 100) ? points : null;
}

/** A line whose value is free text. In a quote, its marks come first. */
const TEXT_FIELD = /^[\s>]*(?:name|image|player[\s_-]image|walls[\s_-]file)\s*:/i;

/** The two sides of a line's colon, as typed. A name may hold a colon, and so may the level in a pin's label. */
export function splitMapLine(line: string): { label: string; value: string } {
  const colon = TEXT_FIELD.test(line) ? line.indexOf(':') : line.lastIndexOf(':');
  return { label: line.slice(0, Math.max(colon, 0)), value: line.slice(colon + 1) };
}

/** `40, 62.5 | 10,10 30,10 30,25`. A shape that can't be read is left out. */
export function readPin(value: string): { point: Point; shapes: Polygon[]; hasBadShape: boolean } | null {
  const [points, ...written] = value.split('|').map(readPoints);
  const point = points?.length === 1 ? points[0] : undefined;
  const shapes = written.filter((shape): shape is Polygon => shape !== null && shape.length >= 3);
  return point ? { point, shapes, hasBadShape: shapes.length < written.length } : null;
}

/** `3: none` keeps the area from getting a pin from the picture. */
const NO_PIN = 'none';
export const isNoPin = (value: string) => value.trim().toLowerCase() === NO_PIN;

export const writePin = (point: Point, shapes: readonly Polygon[] = []) =>
  [point.join(', '), ...shapes.map((shape) => shape.join(' '))].join(' | ');

/** `40,60 44,65`: any two opposite corners. `from 50,60` may follow: the top left corner of a piece to copy. */
export function readPatch(value: string): Patch | null {
  const [corners = [], ...sources] = value.split(/from/i).map((part) => readPoints(part) ?? []);
  const [a, b, ...more] = corners;
  if (!a || !b || more.length > 0 || a[0] === b[0] || a[1] === b[1]) return null;
  const corner = (pick: typeof Math.min): Point => [pick(a[0], b[0]), pick(a[1], b[1])];
  const from = sources.flat()[0];
  if (sources.length > 0 && sources.flat().length !== 1) return null;
  return from ? [corner(Math.min), corner(Math.max), from] : [corner(Math.min), corner(Math.max)];
}

export const writePatch = ([topLeft, bottomRight, from]: Patch) =>
  [topLeft, bottomRight, ...(from ? ['from', from] : [])].join(' ');

/** `70` or `70 px` */
export function readGrid(value: string): number | null {
  const grid = Number(value.replace(/\s*px$/i, ''));
  return grid > 0 && Number.isFinite(grid) ? grid : null;
}

/** `12, 30`, in pixels. */
export function readGridOffset(value: string): Point | null {
  const [x = NaN, y = NaN, ...more] = value
    .replace(/px/gi, '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return Number.isFinite(x + y) && more.length === 0 ? [x, y] : null;
}

/** Null for a grid that starts at the corner, which needs no line. */
export const writeGridOffset = (offset: Point) => (offset.some(Boolean) ? offset.join(', ') : null);

/** What a block is to say. A field that is left out gets no line. */
export interface MapBlock {
  name?: string;
  image?: string;
  playerImage?: string;
  grid?: number;
  gridOffset?: Point;
  wallsFile?: string;
  pins?: { label: string; point: Point | null; shapes?: readonly Polygon[] }[];
  patches?: readonly Patch[];
}

export const writeMapLine = (label: string, value: string) => `${label}: ${value}`;

export function writeMapLines({
  name,
  image,
  playerImage,
  grid,
  gridOffset,
  wallsFile,
  pins = [],
  patches = [],
}: MapBlock): string[] {
  const fields: Record<(typeof MAP_FIELDS)[number], string | null | undefined> = {
    name,
    image,
    player_image: playerImage,
    grid: grid?.toString(),
    grid_offset: gridOffset && writeGridOffset(gridOffset),
    walls_file: wallsFile,
  };
  return [
    ...Object.entries(fields).flatMap(([label, value]) => (value ? writeMapLine(label, value) : [])),
    ...pins.map(({ label, point, shapes }) => writeMapLine(label, point ? writePin(point, shapes) : NO_PIN)),
    ...patches.map((patch) => writeMapLine('patch', writePatch(patch))),
  ];
}

export const fenceMapLines = (lines: readonly string[]) => ['```map', ...lines, '```'].join('\n');

export const writeMapBlock = (block: MapBlock) => fenceMapLines(writeMapLines(block));
