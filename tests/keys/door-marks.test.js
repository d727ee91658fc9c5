import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { findDoorMarks, readNetworks } from '../../compiler/features/maps/keys/reader';
import './draw.js';

const networks = readNetworks(readFileSync('compiler/features/maps/keys/networks.bin'));
const SIDE = 600;

function write(pen, text, height) {
  Object.assign(pen, { font: `${height * 1.4}px Keys`, textAlign: 'center' });
  pen.fillText(text, 0, height / 2);
}

const onWall =
  (text, turn = 0) =>
  (pen, size) => {
    pen.rotate(turn);
    pen.fillRect(-size / 16, -size, size / 8, 2 * size);
    write(pen, text, size);
  };

const framed = (text, radius) => (pen, size) => {
  pen.lineWidth = size / 10;
  pen.roundRect(-size / 2, -size / 2, size, size, radius * size);
  pen.stroke();
  write(pen, text, size * 0.6);
};

/** Draws in the mouth of a short passage through rock, and gives the middle of each mark that is found. */
function marksIn(draw, size, { ink = '#000', paper = '#fff' } = {}) {
  const pen = createCanvas(SIDE, SIDE).getContext('2d');
  pen.fillStyle = paper;
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.translate(300, 200);
  pen.fillStyle = pen.strokeStyle = ink;
  for (const top of [-5 * size, size]) pen.fillRect(-size, top, 2 * size, 4 * size);
  draw(pen, size);
  return findDoorMarks(pen.getImageData(0, 0, SIDE, SIDE), networks).map((box) =>
    [box.left + box.right - 600, box.top + box.bottom - 400].map((twice) => Math.abs(Math.round(twice / size))),
  );
}

test.each([
  ['an S of nine pixels on a wall', onWall('S'), 9],
  ['a large S on its side', onWall('S', Math.PI / 2), 32],
  ['a C on a wall', onWall('C'), 16],
  ['a small blue S in a box', framed('S', 0), 11, { ink: '#379' }],
  ['a C in a ring', framed('C', 0.5), 24],
  ['a white S on a dark map', onWall('S'), 18, { ink: '#fff', paper: '#234' }],
])('%s marks a secret door', (_, ...drawing) => {
  expect(marksIn(...drawing)).toEqual([[0, 0]]);
});

test.each([
  ['a plain door', framed('', 0)],
  ['a pillar', framed('', 0.5)],
  ['a key in a ring', framed('8', 0.5)],
  ['a key on a line', onWall('3')],
  ['a word', (pen, size) => write(pen, 'Stairs', size)],
])('%s marks none', (_, draw) => {
  expect([12, 24].flatMap((size) => marksIn(draw, size))).toEqual([]);
});
