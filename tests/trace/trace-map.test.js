import { expect, test } from 'vitest';
import { encloses } from '../../runtime/geometry/polygon';
import { traceMap } from '../../runtime/trace/trace-map.ts';
import { tracerFor } from '../../runtime/trace/tracer.ts';
import { chance } from './dungeon.js';
import { onFrame, picture, span, within } from './picture.js';

const at = (x, y) => [x / 4, y / 3];
const shows = ({ shapes }, key, x, y) => shapes[key].some((shape) => encloses(shape, at(x, y)));

/** The shape reaches the box's walls, and goes no further than their other side. */
function expectRoom({ shapes }, key, box) {
  const [left, right] = span(shapes[key][0], 0).map((x) => x * 4);
  const [top, bottom] = span(shapes[key][0], 1).map((y) => y * 3);
  [left, top, right, bottom].forEach((edge, n) => expect(Math.abs(edge - box[n])).toBeLessThan(7));
}

const WEST = [40, 80, 160, 220];
const EAST = [240, 80, 360, 220];
const PINS = { 1: at(100, 150), 2: at(300, 150) };

function tiledRooms(hasPartition = false) {
  const dice = chance(3);
  const isSeven = (x, y) => within(x % 200, y, 94, 138, 108, 143) || within(x % 200, y, 102, 138, 108, 162);
  return picture((x, y) => {
    if (isSeven(x, y)) return 255;
    if ([-1, 1].some((dx) => [-1, 1].some((dy) => isSeven(x + dx, y + dy)))) return 10;
    if (![WEST, EAST, [160, 140, 240, 160]].some((box) => within(x, y, ...box))) {
      return onFrame(x, y, WEST, 3) || onFrame(x, y, EAST, 3) ? 0 : 255;
    }
    if (hasPartition && within(x, y, 40, 100, 130, 104)) return 0;
    if (x % 20 < 2 || y % 20 < 2) return 60;
    return 100 + ((Math.floor(x / 20) * 7 + Math.floor(y / 20) * 3) % 5) * 10 + dice.between(-15, 15);
  });
}

test('dark tiled floors with bold white keys are told from the paper round them', () => {
  const traced = traceMap(tiledRooms(), PINS);
  expectRoom(traced, 1, WEST);
  expectRoom(traced, 2, EAST);
  expect(traced.unsure).toEqual([]);
});

test('a painted room that a wall runs through is unsure, or stops at the wall', () => {
  const traced = traceMap(tiledRooms(true), PINS);
  expect(traced.unsure.includes('1') || !shows(traced, 1, 60, 88)).toBe(true);
});

test('tiles and keys do not stop sight, and the paper does', () => {
  const walls = tracerFor(tiledRooms()).walls(at(70, 110), Object.values(PINS));
  const row = [...walls.data.subarray(150 * 400, 151 * 400)];
  expect(row.slice(45, 355)).not.toContain(1);
  expect(row.slice(0, 35)).not.toContain(0);
});

test('a key in a circle that touches the wall is not taken for the room', () => {
  const toneAt = (x, y) => {
    const isKey = Math.abs(Math.hypot(x - 49, y - 150) - 8) < 1 || within(x, y, 48, 146, 51, 155);
    return isKey || onFrame(x, y, WEST) ? 0 : 255;
  };
  expectRoom(traceMap(picture(toneAt), { 1: at(49, 150) }), 1, WEST);
});

test('a key whose box is known is painted out, though it spans its room', () => {
  const room = [60, 130, 200, 170];
  const pixels = picture((x, y) => (onFrame(x, y, room) || within(x, y, 126, 134, 134, 166) ? 0 : 255));
  const [left, top] = at(125, 133);
  const [right, bottom] = at(135, 166);
  expectRoom(traceMap(pixels, { 1: at(130, 150) }, [{ left, top, right, bottom }]), 1, room);
});

test('a key beside a room gets it, unsure, unless the room has a key of its own', () => {
  const pixels = picture((x, y) => (onFrame(x, y, WEST) || onFrame(x, y, EAST) ? 0 : 255));
  const traced = traceMap(pixels, { 1: at(100, 66), 2: at(300, 66), 3: at(300, 150) });
  expectRoom(traced, 1, WEST);
  expect(Object.keys(traced.shapes)).toEqual(['1', '3']);
  expect(traced.unsure).toEqual(['1']);
});

test('furniture in a corner is shown, and a walled closet is not', () => {
  const toneAt = (x, y) => {
    if (onFrame(x, y, WEST) || onFrame(x, y, EAST) || (onFrame(x, y, [240, 80, 275, 125]) && x > 239 && y > 79))
      return 0;
    return within(x, y, 40, 80, 75, 125) && (x % 7 < 2 || y % 9 < 2) ? 120 : 255;
  };
  const traced = traceMap(picture(toneAt), { 1: at(110, 170), 2: at(310, 170) });
  expect(shows(traced, 1, 50, 90)).toBe(true);
  expect(shows(traced, 2, 250, 90)).toBe(false);
});

test('the key in the middle of a room keeps all of it from one that marks a spot by the wall', () => {
  const traced = traceMap(
    picture((x, y) => (onFrame(x, y, WEST) ? 0 : 255)),
    { 1: at(100, 150), 2: at(150, 150) },
  );
  expectRoom(traced, 1, WEST);
  expect(traced.unsure).toEqual(['1', '2']);
});

test('a faint grid is found, with its offset', () => {
  const isLine = (place, offset) => (place - offset + 175) % 17.5 < 1;
  const { grid } = traceMap(
    picture((x, y) => (onFrame(x, y, WEST) ? 0 : isLine(x, 6) || isLine(y, 11) ? 225 : 255)),
    {},
  );
  expect(grid.size * 4).toBeCloseTo(17.5, 1);
  expect(Math.hypot(grid.offset[0] * 4 - 6.5, grid.offset[1] * 3 - 11.5)).toBeLessThan(1.5);
});

test('stripes are no grid', () => {
  expect(
    traceMap(
      picture((x) => (x % 15 ? 255 : 100)),
      {},
    ).grid,
  ).toBeNull();
});

test.each(['flat', 'pointed'])('a key on a map of %s-topped hexes gets its hex', (top) => {
  const radius = 22;
  const turn = ([x, y]) => (top === 'flat' ? [x, y] : [y, x]);
  const centreOf = (column, row) =>
    turn([7 + column * radius * 1.5, 5 + (row + (column & 1) / 2) * radius * Math.sqrt(3)]);
  const toneAt = (x, y) => {
    const [across, down] = turn([x, y]);
    const column = Math.floor((across - 7) / radius / 1.5);
    const row = Math.round((down - 5) / radius / Math.sqrt(3));
    const centres = [0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => centreOf(column + dx, row + dy)));
    const [nearest, next] = centres.map(([cx, cy]) => Math.hypot(x - cx, y - cy)).sort((a, b) => a - b);
    return next - nearest < 1.5 ? 90 : 200;
  };
  const [x, y] = centreOf(5, 3);
  const traced = traceMap(picture(toneAt), { 1: at(x + 9, y - 7) });
  const reaches = traced.shapes[1][0].map(([cx, cy]) => Math.abs(Math.hypot(cx * 4 - x, cy * 3 - y) - radius) < 2.5);
  expect(reaches).toEqual(Array(6).fill(true));
  expect(traced).toMatchObject({ unsure: [], grid: null });
});

test('the streets of a painted town get no shapes', () => {
  const dice = chance(5);
  const roofs = Array.from({ length: 90 }, () => [dice.between(0, 400), dice.between(0, 300), dice.between(40, 90)]);
  const toneAt = (x, y) =>
    roofs.find(([left, top]) => within(x, y, left, top, left + 16, top + 11))?.[2] ?? 150 + x / 8;
  expect(
    traceMap(picture(toneAt), { 1: at(80, 80), 2: at(200, 150), 3: at(320, 90), 4: at(120, 230), 5: at(300, 220) })
      .shapes,
  ).toEqual({});
});

/** Squares of 30 pixels, ruled as heavily as their walls. `#` is floor, and `=` is stairs. */
function ruledMap(rows, raisedBy = 0) {
  const kindAt = (x, y) => rows[Math.floor(y / 30)]?.[Math.floor(x / 30)] ?? ' ';
  const isFloor = (x, y) => kindAt(x, y) !== ' ';
  return picture((x, row) => {
    const y = row + raisedBy;
    const isNearFloor = [-2, 2].some((dx) => [-2, 2].some((dy) => isFloor(x + dx, y + dy)));
    const isRuled = ((x + 1) % 30 < 3 && kindAt(x - 2, y) + kindAt(x + 2, y) !== '==') || (y + 1) % 30 < 3;
    const isStep =
      kindAt(x, y) === '=' && (x + 1) % 10 < 2 && (kindAt(x - 12, y) === '#' || Math.abs((y % 30) - 15) < 8);
    return isNearFloor && (isRuled || isStep) ? 0 : 255;
  });
}

test('a cave on a heavy grid is whole, though it runs round a pillar of rock', () => {
  const rows = ['', ' ####', ' ## #    ###', ' ###########', ' ####    ###'];
  const traced = traceMap(ruledMap(rows), { 1: at(45, 105), 2: at(315, 105) });
  expect([shows(traced, 1, 135, 45), shows(traced, 1, 135, 135), shows(traced, 1, 45, 45)]).toEqual([true, true, true]);
  expect(shows(traced, 1, 225, 105)).toBe(false);
});

test('a passage on a heavy grid goes on down its stairs', () => {
  const traced = traceMap(ruledMap(['', ' ##==#', '', ' #####', ' #####', ' #####']), { 1: at(45, 45) });
  expectRoom(traced, 1, [30, 30, 180, 60]);
  expect(traced.unsure).toEqual([]);
});

test('stairs in the very middle of the picture take no wall with them', () => {
  const rows = ['', '', '', '', '', '    ##==#', '', ' #####', ' #####', ' #####'];
  expectRoom(traceMap(ruledMap(rows, 15), { 1: at(135, 150) }), 1, [120, 135, 270, 165]);
});
