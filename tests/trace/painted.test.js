import { describe, expect, test } from 'vitest';
import { resample } from '../../compiler/features/maps/resample.ts';
import { encloses } from '../../runtime/geometry/polygon';
import { traceMap } from '../../runtime/trace/trace-map.ts';
import { chance } from './dungeon.js';
import { onFrame, within } from './picture.js';

const SIDE = 1000;
const COLOURS = {
  grass: [45, 66, 22],
  path: [165, 142, 125],
  boards: [128, 118, 100],
  plank: [72, 60, 52],
  ink: [14, 12, 10],
  stone: [150, 140, 125],
};
const BARN = [140, 140, 560, 400];
const CLOSET = [430, 250, 560, 400];
const INN = [140, 412, 420, 860];
const INN_WALLS = [
  [255, 412, 263, 860],
  [293, 412, 301, 860],
  [140, 640, 255, 648],
  [301, 560, 420, 568],
];
const COMPOUND = [140, 140, 820, 860];
const GATE = [815, 470, 835, 560];
const PINS = { gate: [86, 51.5], yard: [62, 60], barn: [28, 27], inn: [27.8, 62] };
const INN_KEY = { left: 25, top: 57, right: 31, bottom: 67 };

/** A walled yard on dark grass, with pale paths, littered floors, and stone walls that are outlined in ink. */
function paintFarm() {
  const dice = chance(1);
  const data = new Uint8ClampedArray(SIDE * SIDE * 4).fill(255);
  const put = (x, y, colour, grain = 0) =>
    data.set(
      colour.map((part) => part + grain),
      (Math.round(y) * SIDE + Math.round(x)) * 4,
    );
  const over = ([left, top, right, bottom], visit) => {
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(x, y);
  };
  const ground = (box, colour) => over(box, (x, y) => put(x, y, colour, dice.between(-12, 12)));
  ground([0, 0, SIDE, SIDE], COLOURS.grass);
  for (const path of [
    [900, 0, 960, SIDE],
    [420, 495, 900, 535],
    [600, 200, 640, 800],
  ])
    ground(path, COLOURS.path);
  for (const floor of [BARN, INN]) ground(floor, COLOURS.boards);
  for (let n = 0; n < 150; n++) {
    const [x, y, angle] = [dice.between(160, 400), dice.between(160, 840), dice.between(0, 7)];
    over([0, 0, 22, 4], (u, v) => put(x + u * Math.cos(angle) + v, y + u * Math.sin(angle), COLOURS.plank));
  }
  for (const [inset, colour] of [
    [0, COLOURS.ink],
    [3, COLOURS.stone],
  ]) {
    for (const [left, top, right, bottom] of [BARN, CLOSET, INN, COMPOUND]) {
      const frame = [left - inset, top - inset, right + inset, bottom + inset];
      over([left - 10, top - 10, right + 10, bottom + 10], (x, y) => {
        if (onFrame(x, y, frame, 10 - 2 * inset) && !within(x, y, ...GATE)) put(x, y, colour);
      });
    }
  }
  for (const wall of INN_WALLS) over(wall, (x, y) => put(x, y, COLOURS.ink));
  return { width: SIDE, height: SIDE, data };
}

describe.each([800, 770])('a painted farm, scaled to %i pixels', (side) => {
  const { shapes, unsure } = traceMap(resample(paintFarm(), { width: side, height: side }), PINS, [INN_KEY]);
  const shownAt = (...point) => Object.keys(PINS).filter((key) => shapes[key]?.some((shape) => encloses(shape, point)));

  test('the yard takes its grass as well as its paths', () => {
    for (const point of [
      [45, 84],
      [80, 84],
      [80, 16],
      [60, 16],
      [62, 51],
    ])
      expect(shownAt(...point)).toEqual(['yard']);
  });

  test('the barn takes its wing, and nothing takes the closet', () => {
    for (const point of [
      [15, 15],
      [15, 39],
      [55, 15],
    ])
      expect(shownAt(...point)).toEqual(['barn']);
    expect(shownAt(50, 33)).toEqual([]);
  });

  test('a key that is too big for its passage takes the whole inn, and only that is unsure', () => {
    for (const point of [
      [15, 43],
      [41, 43],
      [15, 85],
      [41, 85],
    ])
      expect(shownAt(...point)).toEqual(['inn']);
    expect(unsure).toEqual(['inn']);
  });

  test('the gate shows the ground outside, and none behind the wall', () => {
    expect(shownAt(86, 45)).toEqual(['gate']);
    expect(shownAt(81, 58)).toEqual(['yard']);
    expect(shownAt(80, 51.5)).toEqual(['gate', 'yard']);
  });
});
