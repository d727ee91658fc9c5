import type { Point, Polygon } from '../../../runtime/contract/adventure';
import type { KeyedRoom } from '../markdown';
import { kindOf } from './doors';
import { hatching } from './hatching';
import { floorOf, throatOf } from './outline';
import type { Door, Dungeon } from './read';
import type { Exit } from './space';
import type { Layout } from './spaces';

/** Pixels to a square. */
export const GRID = 50;

const [INK, ROCK, FLOOR, WATER] = ['#1d1a1f', '#f1ebdc', '#fffefb', '#c3dde8'];

const pixels = (squares: number) => Math.round(squares * GRID * 10) / 10;
const pair = (point: Point) => point.map(pixels).join(' ');
const path = (polygons: Polygon[]) => polygons.map((corners) => `M${corners.map(pair).join(' ')}Z`).join('');
const squareOf = ({ x, y }: { x: number; y: number }, margin = 0) => floorOf({ x, y, w: 1, h: 1 }, margin);

function doorSymbol(door: Door): string {
  const { symbol } = kindOf(door);
  const turn = Math.round((Math.atan2(door.dir.y, door.dir.x) * 180) / Math.PI);
  return symbol && `<g transform="translate(${pair([door.x + 0.5, door.y + 0.5])}) rotate(${turn})">${symbol}</g>`;
}

/** As text, so that the build finds it and offers it to the GM. */
const secretMark = ({ x, y }: Door) => `<text x="${pixels(x + 0.5)}" y="${pixels(y + 0.5) + 11}">S</text>`;

const keyLabel = ({ key, pin }: KeyedRoom) =>
  pin ? `<text x="${pixels(pin[0])}" y="${pixels(pin[1]) + 8}">${key}</text>` : '';

function draw({ size, water, columns }: Dungeon, layout: Layout, doors: Door[], overlay: string[]): string {
  const [width, height] = size.map(pixels);
  const drawn = new Set(doors);
  const throats = layout.spaces.flatMap(({ exits }) =>
    exits.filter(({ door, from }) => from.rotunda && drawn.has(door)),
  );
  const floors = [
    ...layout.rects.map((rect) => floorOf(rect, 0, 96)),
    ...doors.map((door) => squareOf(door)),
    ...throats.map((exit) => throatOf(exit, 1)),
  ];
  const strokes = hatching(floors).map(
    (stroke) =>
      `M${stroke
        .flat()
        .map((n) => Math.round(n * GRID))
        .join(' ')}`,
  );
  // Water in a doorway that is not drawn would lap into the room, and give it away.
  const doorways = new Set(doors.map(({ x, y }) => `${x} ${y}`));
  const wet = water.filter(({ x, y }) => layout.spaceAt(x, y) ?? doorways.has(`${x} ${y}`));
  const pools = path(wet.map((square) => squareOf(square, -0.25)));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" color="${INK}">`,
    `<defs><path id="floor" d="${path(floors)}"/><clipPath id="indoors"><use href="#floor"/></clipPath>`,
    `<mask id="shade"><use href="#floor" fill="#fff"/><use href="#floor" x="6" y="6"/></mask>`,
    `<pattern id="grid" width="${GRID}" height="${GRID}" patternUnits="userSpaceOnUse"><path d="M0 0H${GRID}V${GRID}H0Z" fill="none" stroke="${INK}" stroke-opacity=".28" stroke-width="1.4"/></pattern></defs>`,
    `<rect width="${width}" height="${height}" fill="${ROCK}"/>`,
    `<path d="${strokes.join('')}" fill="none" stroke="${INK}" stroke-opacity=".8" stroke-width="1.3" stroke-linecap="round"/>`,
    // The floor is laid over its own outline, which leaves a wall only where there is rock.
    `<use href="#floor" stroke="${INK}" stroke-width="12" stroke-linejoin="round"/><use href="#floor" fill="${FLOOR}"/>`,
    `<g clip-path="url(#indoors)" stroke-linejoin="round"><path d="${pools}" stroke="#5d8ea3" stroke-width="38"/><path d="${pools}" fill="${WATER}" stroke="${WATER}" stroke-width="35"/></g>`,
    `<use href="#floor" fill="url(#grid)"/><rect width="${width}" height="${height}" fill="${INK}" opacity=".13" mask="url(#shade)"/>`,
    `<g fill="${FLOOR}" stroke="${INK}" stroke-width="2.5" stroke-linejoin="round">`,
    ...columns.map(({ x, y }) => `<circle cx="${pixels(x)}" cy="${pixels(y)}" r="8" fill="${ROCK}" stroke-width="4"/>`),
    ...doors.map(doorSymbol).filter(Boolean),
    '</g>',
    ...overlay,
    '</svg>\n',
  ].join('\n');
}

/** A plain door, wholly on the hidden room's floor, so that no brush stroke outside can show it. */
const backOfDoor = ({ door, way: [dx, dy] }: Exit) =>
  doorSymbol({ ...door, type: 1, x: door.x - dx * 0.66, y: door.y - dy * 0.66 });

/** From outside, drawn as though the secret doors had never been built. */
export function playerMap(dungeon: Dungeon, layout: Layout): string {
  const doors = dungeon.doors.filter((door) => !kindOf(door).isSecret);
  const backs = [...layout.waysIn].map(backOfDoor).join('');
  return draw(
    dungeon,
    layout,
    doors,
    backs ? [`<g fill="${FLOOR}" stroke="${INK}" stroke-width="2.5">${backs}</g>`] : [],
  );
}

export function gmMap(dungeon: Dungeon, layout: Layout, rooms: KeyedRoom[]): string {
  const secrets = dungeon.doors.filter((door) => kindOf(door).isSecret);
  return draw(dungeon, layout, dungeon.doors, [
    `<g font-family="Georgia,serif" font-size="32" font-weight="bold" text-anchor="middle" fill="#b3261e">${secrets.map(secretMark).join('')}</g>`,
    `<g font-family="Georgia,serif" font-size="24" font-weight="bold" text-anchor="middle" fill="${INK}">`,
    ...rooms.map(keyLabel),
    '</g>',
  ]);
}
