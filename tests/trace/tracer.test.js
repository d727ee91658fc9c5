import { expect, test } from 'vitest';
import { encloses } from '../../runtime/geometry/polygon';
import { SURE, tracerFor, tracingSize } from '../../runtime/trace/tracer.ts';
import { drawMap, STYLES } from './draw.js';
import { picture, span, within } from './picture.js';
import { score } from './score.js';

test.each(Object.keys(STYLES))('a lone pin finds its room on a map that is %s', (style) => {
  const map = drawMap(7, style);
  const tracer = tracerFor(map.pixels);
  const scores = map.rooms.map(({ id, pin }) => score(map, id, tracer.room(pin)?.outline));
  expect(scores.filter(({ showsNeighbour }) => showsNeighbour)).toEqual([]);
  expect(scores.filter(({ good }) => good).length / scores.length).toBeGreaterThan(0.85);
});

test('two pins in one hall share it with no stripe between, and neither is sure', () => {
  const tracer = tracerFor(picture((x, y) => (within(x, y, 40, 90, 360, 210) ? 255 : 0)));
  const [west, east] = [tracer.room([25, 50], [[75, 50]]), tracer.room([75, 50], [[25, 50]])];
  const overlap = span(west.outline, 0)[1] - span(east.outline, 0)[0];
  expect(overlap).toBeGreaterThanOrEqual(0);
  expect(overlap).toBeLessThan(1.5);
  expect(Math.max(west.confidence, east.confidence)).toBeLessThan(SURE);
  expect(tracer.room([25, 50]).confidence).toBeGreaterThan(SURE);
});

test.each([220, 250])('a passage takes none of the floor of a pinned room that ends at %i', (right) => {
  const isFloor = (x, y) => within(x, y, 100, 60, 150, 180) || within(x, y, 150, 130, right, 230);
  const tracer = tracerFor(picture((x, y) => (isFloor(x, y) ? 255 : 0)));
  const [passage, room] = [
    [31, 52],
    [right / 4 - 6, 52],
  ];
  const [ours, theirs] = [tracer.room(passage, [room]).outline, tracer.room(room, [passage]).outline];
  const spots = Array.from({ length: 2500 }, (_, i) => [(i % 50) * 2 + 0.3, Math.floor(i / 50) * 2 + 0.3]);
  expect(spots.filter((spot) => encloses(ours, spot) && encloses(theirs, spot))).toEqual([]);
  expect([encloses(ours, passage), encloses(theirs, room)]).toEqual([true, true]);
});

test('a hairline across a room is not crossed, and the outline is unsure', () => {
  const tracer = tracerFor(picture((x, y) => (within(x, y, 60, 80, 340, 220) && x !== 200 ? 255 : 0)));
  const { outline, confidence } = tracer.room([30, 50]);
  expect(span(outline, 0)[1]).toBeLessThan(50.5);
  expect(confidence).toBeLessThan(SURE);
});

test('a large white number on a painted floor is not taken for the room', () => {
  const isSeven = (x, y) => within(x, y, 190, 125, 215, 135) || within(x, y, 205, 125, 215, 175);
  const isEdge = (x, y) => [-2, 2].some((dx) => [-2, 2].some((dy) => isSeven(x + dx, y + dy)));
  const toneAt = (x, y) => (isSeven(x, y) ? 255 : isEdge(x, y) || !within(x, y, 80, 60, 320, 240) ? 10 : 120);
  const { outline } = tracerFor(picture(toneAt)).room([52, 45]);
  expect(span(outline, 0).map((x) => Math.round(x / 5) * 5)).toEqual([20, 80]);
});

test('a corridor runs from a door round to the far wall of a bend, and no further', () => {
  const isFloor = (x, y) => within(x, y, 20, 60, 300, 80) || within(x, y, 280, 60, 300, 280);
  const tracer = tracerFor(picture((x, y) => (isFloor(x, y) && !within(x, y, 98, 0, 101, 300) ? 255 : 0)));
  const corridor = tracer.corridor([50, 23]);
  expect([...span(corridor, 0), ...span(corridor, 1)].map((percent) => Math.round(percent / 5) * 5)).toEqual([
    25, 75, 20, 25,
  ]);
  expect(tracer.corridor([30, 70])).toBeNull();
});

test('nothing is proposed without walls', () => {
  const inOpenCountry = picture((x, y) => (within(x, y, 20, 20, 60, 60) ? 0 : 255));
  for (const pixels of [inOpenCountry, picture(() => 255), picture(() => 0, 1, 1)]) {
    for (const pin of [
      [60, 60],
      [100, 100],
    ])
      expect(tracerFor(pixels).room(pin)).toBeNull();
  }
});

test('the copy that is traced is small whatever the shape of the picture', () => {
  for (const aspect of [0.001, 7 / 9, 1, 500]) {
    const { width, height } = tracingSize(aspect);
    expect(width * height).toBeLessThan(650_000);
    expect(Math.max(width, height)).toBeLessThan(3000);
  }
});

test('an outline is not straightened across a thin wall into the next room', () => {
  const map = drawMap(2020, 'solid rock');
  const { id, pin } = map.rooms[8];
  expect(score(map, id, tracerFor(map.pixels).room(pin).outline).good).toBe(true);
});
