// Each map is drawn with its secret and without. Patched, the first must look like the second.
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { readPatch, writePatch } from '../../runtime/contract/map-block';
import { seeded } from '../../runtime/dice/random';
import { paintMap } from '../../runtime/features/map/paint/paint-map';
import { paintPatches } from '../../runtime/features/map/paint/paint-patches';
import { rectangle } from '../../runtime/geometry/polygon';

beforeAll(() => {
  vi.stubGlobal('document', { createElement: () => createCanvas(1, 1) });
  vi.stubGlobal('devicePixelRatio', 1);
  vi.stubGlobal('Path2D', Path2D);
});
afterAll(() => void vi.unstubAllGlobals());

const SIDE = 500;
const inPercent = (points) => points.map((point) => point.map((pixels) => (100 * pixels) / SIDE));
const square = (from, to) => [
  [from, from],
  [to, from],
  [to, to],
  [from, to],
];
const NO_FOG = [{ cover: false, ground: { kind: 'polygon', points: square(0, 100) } }];
const circle = (radius) =>
  Array.from({ length: 90 }, (_, i) => [Math.cos, Math.sin].map((part) => 250 + radius * part((i * Math.PI) / 45)));

function trace(pen, points) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.closePath();
}

function drawMap(room, secret) {
  const canvas = createCanvas(SIDE, SIDE);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#eed';
  pen.fillRect(0, 0, SIDE, SIDE);
  for (let x = -SIDE; x < SIDE; x += 9) {
    trace(pen, [
      [x, 0],
      [x + SIDE, SIDE],
    ]);
    pen.stroke();
  }
  pen.fillStyle = '#fff';
  pen.lineWidth = 6;
  for (const floor of secret ? [secret.passage, room] : [room]) {
    trace(pen, floor);
    pen.fill();
    pen.stroke();
  }
  for (const [x, y] of secret?.doorways ?? []) pen.fillRect(x - 12, y - 12, 24, 24);
  pen.fillStyle = '#f00';
  for (const [x, y] of secret?.marks ?? []) pen.fillRect(x - 9, y - 9, 18, 18);
  return Object.assign(canvas, { src: '', naturalWidth: SIDE, naturalHeight: SIDE });
}

function patched(picture, patches) {
  const pen = createCanvas(SIDE, SIDE).getContext('2d');
  pen.drawImage(picture, 0, 0);
  paintPatches(pen, { patches, aspect: 1, fog: NO_FOG }, picture, { x: 0, y: 0, width: SIDE, height: SIDE });
  return pen;
}

const pixelsOf = (
  pen,
  [[left, top], [right, bottom]] = [
    [0, 0],
    [SIDE, SIDE],
  ],
) => pen.getImageData(left, top, right - left, bottom - top).data;
const holdsRed = (pen) => pixelsOf(pen).some((red, i, data) => i % 4 === 0 && red - data[i + 1] > 40);

/** The share of the box that is floor, or ink. */
function shareOf(pen, box, isCounted) {
  const blues = pixelsOf(pen, box).filter((_, i) => i % 4 === 2);
  return blues.filter(isCounted).length / blues.length;
}

const east = (top) => [
  [300, top],
  [480, top],
  [480, top + 30],
  [300, top + 30],
];
const STRAIGHT = {
  room: square(130, 370),
  shape: square(126, 374),
  passage: east(235),
  marks: [[370, 250]],
  box: [
    [350, 225],
    [395, 275],
  ],
};
const DOORS = {
  'a straight wall': STRAIGHT,
  'a wall where the outline bulges': {
    ...STRAIGHT,
    shape: square(126, 374).toSpliced(2, 0, [374, 236], [382, 250], [374, 264]),
  },
  'a wall where the outline dents': {
    ...STRAIGHT,
    shape: square(126, 374).toSpliced(2, 0, [374, 236], [364, 250], [374, 264]),
  },
  'a curved wall': {
    room: circle(120),
    shape: circle(124),
    passage: east(195),
    marks: [[363, 210]],
    box: [
      [338, 184],
      [390, 236],
    ],
  },
  'a corner': {
    ...STRAIGHT,
    passage: east(130),
    marks: [[370, 145]],
    box: [
      [348, 118],
      [398, 170],
    ],
  },
};

/** The players' screen. The ground is a shown room, or else was only walked or brushed. */
function shown(picture, ground, { isRoom = true, patches = [], ...more } = {}) {
  const pen = createCanvas(SIDE, SIDE).getContext('2d');
  const map = { aspect: 1, fog: [{ cover: false, ground }], rooms: isRoom ? [ground.points] : [], patches, ...more };
  paintMap(pen, map, picture, [], { x: 0, y: 0, width: SIDE, height: SIDE });
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = '#000';
  pen.fillRect(0, 0, SIDE, SIDE);
  return pen;
}
const polygon = (points) => ({ kind: 'polygon', points: inPercent(points) });
const redAt = (pen, x, y) => pen.getImageData(x, y, 1, 1).data[0];

const WALL = ['floor', 'black', 'stone', 'black'];
/** What lies along a line from the floor outwards. The floor's soft edge counts as floor. */
function bandsIn(pen, from, to) {
  const reds = [...pixelsOf(pen, [from, to])].filter((_, i) => i % 4 === 0);
  const ink = reds.findIndex((red) => red < 60);
  return reds
    .map((red, i) => (i < ink || red > 0x8a ? 'floor' : red < 60 ? 'black' : 'stone'))
    .filter((band, i, all) => band !== all[i - 1]);
}

/** How many pixels differ by more than a soft edge does. */
function countUnlike(one, other) {
  const theirs = pixelsOf(other);
  return pixelsOf(one).filter((value, i) => i % 4 === 0 && Math.abs(value - theirs[i]) > 128).length;
}

test.each(Object.keys(DOORS))('a patched door in %s is drawn as though it had never been built', (name) => {
  const { room, shape, box, ...secret } = DOORS[name];
  const pen = shown(drawMap(room, { ...secret, doorways: secret.marks }), polygon(shape), {
    patches: [inPercent(box)],
  });
  expect(holdsRed(pen)).toBe(false);
  const plain = shown(drawMap(room), polygon(name.includes('outline') ? STRAIGHT.shape : shape));
  // A curve is carried across to within a pixel.
  expect(countUnlike(pen, plain)).toBeLessThanOrEqual(name.includes('curved') ? box[1][1] - box[0][1] : 0);
});

test('the wall is one even line with nothing behind it, but for a doorway or a secret that was found', () => {
  const picture = drawMap(STRAIGHT.room, {
    ...STRAIGHT,
    doorways: [
      [130, 250],
      [370, 250],
    ],
  });
  const pen = shown(picture, polygon(square(125, 375)), { patches: [inPercent(STRAIGHT.box)] });
  const across = (y) => [
    ...pixelsOf(pen, [
      [360, y],
      [400, y + 1],
    ]),
  ];
  for (let y = 150; y < 350; y += 5) expect(across(y)).toEqual(across(150));
  expect(bandsIn(pen, [360, 250], [400, 251])).toEqual(WALL);
  expect([250, 200].map((y) => redAt(pen, 126, y))).toEqual([255, 0]);
  expect(holdsRed(shown(picture, polygon(square(125, 375)), { found: [inPercent(STRAIGHT.box)] }))).toBe(true);
});

test.each([0, 4])('the wall takes no colour from the rock, with a shape %i pixels wider than its room', (wider) => {
  const picture = drawMap(STRAIGHT.room);
  const paper = picture.getContext('2d');
  paper.fillStyle = '#f0f';
  paper.fillRect(0, 0, SIDE, SIDE);
  paper.fillStyle = '#00f';
  paper.fillRect(130, 130, 240, 240);
  const pen = shown(picture, polygon(square(130 - wider, 370 + wider)));
  expect(holdsRed(pen)).toBe(false);
  expect(
    pixelsOf(pen, [
      [360, 250],
      [400, 251],
    ]).join(),
  ).toContain('17,17,17,255');
});

test.each([30, 90])('a patch on a textured floor copies no covered ground, in a room %i pixels wider', (wider) => {
  const picture = drawMap(STRAIGHT.room);
  const paper = picture.getContext('2d');
  // The floor's pattern repeats only in the covered ground, which is red.
  const room = square(230 - wider, 270 + wider);
  for (let y = 0; y < SIDE; y += 5)
    for (let x = 0; x < SIDE; x += 5) {
      const tone = 80 + (((x % 140) ** 2 * 7 + (y % 140) ** 2 * 13 + (x % 140) * (y % 140)) % 97);
      const isCovered = Math.max(Math.abs(x - 248), Math.abs(y - 248)) > wider + 25;
      paper.fillStyle = isCovered ? `rgb(${tone + 50},${tone - 25},${tone})` : `rgb(${tone},${tone},${tone})`;
      paper.fillRect(x, y, 5, 5);
    }
  const patches = [inPercent(square(230, 270)).filter((_, i) => i % 2 === 0)];
  const copied = pixelsOf(patched(picture, patches), [
    [250, 250],
    [251, 251],
  ]);
  expect(copied[0] - copied[1]).toBeGreaterThan(40);
  expect(holdsRed(shown(picture, polygon(room), { patches }))).toBe(false);
});

test('a grid line along the side of a patch is not spread over it', () => {
  const picture = drawMap(STRAIGHT.room);
  const paper = picture.getContext('2d');
  paper.fillStyle = '#000';
  paper.fillRect(316, 130, 6, 240);
  const pen = shown(picture, polygon(STRAIGHT.shape), {
    patches: [
      inPercent([
        [321, 345],
        [372, 385],
      ]),
    ],
  });
  expect(
    shareOf(
      pen,
      [
        [326, 340],
        [360, 362],
      ],
      (blue) => blue > 245,
    ),
  ).toBe(1);
});

test('a brush stroke along a corridor gets the wall too, and one in the open is left as it is', () => {
  const corridor = [
    [20, 235],
    [480, 235],
    [480, 265],
    [20, 265],
  ];
  const stroke = {
    kind: 'stroke',
    points: [
      [20, 50],
      [80, 50],
    ],
    radius: 4.6,
  };
  const walled = shown(drawMap(corridor), stroke, { isRoom: false });
  expect(bandsIn(walled, [250, 250], [251, 290])).toEqual(WALL);
  const open = shown(drawMap(square(20, 480)), stroke, { isRoom: false });
  expect([250, 271, 275].map((y) => redAt(open, 250, y))).toEqual([255, 255, 0]);
});

test('a patch is painted the same every time, and never copies what another hides', () => {
  const draw = () =>
    drawMap(STRAIGHT.room, {
      ...STRAIGHT,
      marks: [
        [370, 250],
        [200, 200],
      ],
    });
  const patches = [inPercent([...STRAIGHT.box, [178, 175]]), inPercent(square(188, 212)).filter((_, i) => i % 2 === 0)];
  const [first, second] = [patched(draw(), patches), patched(draw(), patches)];
  expect(holdsRed(first)).toBe(false);
  expect(Buffer.from(pixelsOf(first)).equals(Buffer.from(pixelsOf(second)))).toBe(true);
});

test.each(['0,0 100,100', '0,0 3,3', '50,50 50.01,50.01', '0,49 100,51 from 100,100'])(
  'patch: %s can be painted',
  (line) => {
    expect(writePatch(readPatch(line))).toBe(line);
    const pen = patched(drawMap(STRAIGHT.room, STRAIGHT), [readPatch(line)]);
    expect(holdsRed(pen)).toBe(!/100/.test(line));
  },
);

test.each(['1,1 2,2 from', '1,1 2,2 from 3,3 4,4', '1,1 from 2,2', '1,1 2,2 3,3'])('patch: %s is not read', (line) => {
  expect(readPatch(line)).toBe(null);
});

test('a key in a heavy grid leaves bare floor, and not a door from another square', () => {
  const picture = Object.assign(createCanvas(SIDE, SIDE), { src: '', naturalWidth: SIDE, naturalHeight: SIDE });
  const pen = picture.getContext('2d');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.lineWidth = 5;
  for (let i = 0; i < 100; i++) pen.strokeRect(50 * (i % 10), 50 * Math.floor(i / 10), 50, 50);
  pen.strokeRect(262, 292, 26, 16);
  pen.strokeRect(212, 218, 26, 14);
  const key = [
    [207, 213],
    [243, 237],
  ];
  paintPatches(pen, { patches: [], keys: [inPercent(key)], aspect: 1, fog: NO_FOG }, picture, {
    x: 0,
    y: 0,
    width: SIDE,
    height: SIDE,
  });
  expect(shareOf(pen, key, (blue) => blue > 245)).toBe(1);
});

const oblong = (left, top, right, bottom) => rectangle([left, top], [right, bottom]);

test('a patch over the whole end of a passage leaves a square dead end', () => {
  const room = oblong(130, 230, 370, 270);
  const picture = drawMap(room, { passage: east(235), doorways: [[370, 250]], marks: [[370, 250]] });
  const patch = oblong(335, 220, 395, 280).filter((_, i) => i % 2 === 0);
  const pen = shown(picture, polygon(oblong(127, 227, 373, 273)), { patches: [inPercent(patch)] });
  expect([238, 250, 262].map((y) => redAt(pen, 358, y))).toEqual([255, 255, 255]);
  expect(bandsIn(pen, [350, 250], [400, 251])).toEqual(WALL);
});

test('a way out stays open where a grid line as heavy as the wall runs across it', () => {
  const picture = drawMap(STRAIGHT.room, { passage: east(235) });
  const shape = square(129, 371).toSpliced(2, 0, [371, 236], [377, 240], [377, 260], [371, 264]);
  const pen = shown(picture, polygon(shape));
  expect(redAt(pen, 375, 250)).toBe(255);
  expect(bandsIn(pen, [360, 200], [400, 201])).toEqual(WALL);
});

test('a door that leaves no wall between itself and the corner is shown as a door', () => {
  const picture = drawMap(STRAIGHT.room);
  const paper = picture.getContext('2d');
  paper.lineWidth = 3;
  paper.fillStyle = '#fff';
  paper.fillRect(363, 136, 14, 24);
  paper.strokeRect(363, 136, 14, 24);
  const shape = square(129, 371).toSpliced(1, 1, [363, 129], [363, 160], [371, 160]);
  expect(redAt(shown(picture, polygon(shape)), 367, 148)).toBe(255);
});

test('the circle round a pin gets no wall from whatever its edge runs along', () => {
  const pen = shown(drawMap(circle(120)), { kind: 'stroke', points: [[50, 50]], radius: 26 }, { isRoom: false });
  expect(
    shareOf(
      pen,
      [
        [375, 240],
        [379, 260],
      ],
      (blue) => blue > 200,
    ),
  ).toBeGreaterThan(0.5);
});

test('a key that fills a room between grass and sand gives way to each, with no streak', () => {
  const picture = drawMap(STRAIGHT.room);
  const paper = picture.getContext('2d');
  const random = seeded(1);
  for (let y = 130; y < 370; y += 3)
    for (let x = 130; x < 370; x += 3) {
      const tone = (x < 250 ? 40 : 180) + 40 * random();
      paper.fillStyle = y % 30 === 10 ? '#fff' : `rgb(${tone},${tone},${tone})`;
      paper.fillRect(x, y, 3, 3);
    }
  const key = square(210, 290).filter((_, i) => i % 2 === 0);
  paper.fillStyle = '#f00';
  paper.fillRect(211, 211, 78, 78);
  const pen = shown(picture, polygon(square(190, 310)), { keys: [inPercent(key)] });
  const strip = (x) => [
    [x, 230],
    [x + 8, 270],
  ];
  expect(holdsRed(pen)).toBe(false);
  expect(shareOf(pen, strip(212), (blue) => blue < 100)).toBe(1);
  expect(shareOf(pen, strip(280), (blue) => blue > 160 && blue < 225)).toBe(1);
});

test('a patch that fills a textured room is not painted out in streaks', () => {
  const picture = drawMap(STRAIGHT.room);
  const paper = picture.getContext('2d');
  const random = seeded(1);
  for (let i = 0; i < 80 * 80; i++) {
    const tone = 120 + 60 * random();
    paper.fillStyle = `rgb(${tone},${tone},${tone})`;
    paper.fillRect(130 + 3 * (i % 80), 130 + 3 * Math.floor(i / 80), 3, 3);
  }
  const pen = shown(picture, polygon(square(190, 310)), {
    patches: [
      inPercent([
        [210, 210],
        [290, 290],
      ]),
    ],
  });
  expect(
    shareOf(
      pen,
      [
        [215, 215],
        [285, 285],
      ],
      (blue) => Math.abs(blue - 150) < 8,
    ),
  ).toBeGreaterThan(0.6);
});

test('a patched recess in a corner leaves a square corner, and no slant', () => {
  const recessed = (side) =>
    square(130 - side, 370 + side).toSpliced(1, 1, [335, 130 - side], [335, 100], [370 + side, 100]);
  const patches = [
    inPercent([
      [322, 92],
      [350, 136],
    ]),
    inPercent([
      [330, 92],
      [380, 108],
    ]),
  ];
  const pen = shown(drawMap(recessed(0)), polygon(recessed(4)), { patches });
  expect(countUnlike(pen, shown(drawMap(STRAIGHT.room), polygon(STRAIGHT.shape)))).toBe(0);
});

test('patches that touch bring back nothing of each other’s marks', () => {
  const patches = [200, 220].map((x) =>
    inPercent([
      [x - 10, 190],
      [x + 10, 210],
    ]),
  );
  const marks = [
    [200, 200],
    [220, 200],
  ];
  expect(holdsRed(patched(drawMap(STRAIGHT.room, { ...STRAIGHT, marks }), patches))).toBe(false);
});

test.each([
  ['#000', 8, 0],
  ['#000', 8, 3],
  ['#000', 12, 0],
  ['#bbb', 8, 0],
])('a patch on a whole square of a %s grid %i pixels thick, %i askew, is like any square', (colour, thick, askew) => {
  function draw(hasMark) {
    const picture = drawMap(square(160, 340));
    const paper = picture.getContext('2d');
    paper.fillStyle = colour;
    for (const at of [220, 280]) {
      paper.fillRect(at - thick / 2, 160, thick, 180);
      paper.fillRect(160, at - thick / 2, 180, thick);
    }
    paper.fillStyle = '#f00';
    if (hasMark) paper.fillRect(232, 232, 36, 36);
    return picture;
  }
  const room = polygon(square(157, 343));
  const patch = square(220 - askew, 280 - askew).filter((_, i) => i % 2 === 0);
  const plain = pixelsOf(shown(draw(false), room));
  const hidden = pixelsOf(shown(draw(true), room, { patches: [inPercent(patch)] }));
  expect(hidden.filter((value, i) => Math.abs(value - plain[i]) > 16).length).toBe(0);
});
