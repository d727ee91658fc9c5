// Keyed maps, drawn for the tests.
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';

const face = createRequire(import.meta.url).resolve('@fontsource/bitter/files/bitter-latin-700-normal.woff2');
GlobalFonts.registerFromPath(face, 'Keys');

export const [WIDTH, HEIGHT] = [600, 400];
/** By key: the middle of each room, in pixels. A room is 120 by 100. */
export const ROOMS = { 1: [90, 90], 2: [270, 110], 3: [460, 80], 4: [480, 290], 5: [300, 310], 12: [100, 280] };

function sheet() {
  const pen = createCanvas(WIDTH, HEIGHT).getContext('2d');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  return Object.assign(pen, { font: '20px Keys', textBaseline: 'middle', textAlign: 'center', fillStyle: '#000' });
}

/** `keys` are those that it prints. */
export function drawMap({
  keys = Object.keys(ROOMS),
  ink = '#000',
  hasRings = false,
  hasLegend = false,
  hasSecrets = false,
} = {}) {
  const pen = sheet();
  for (const [key, [x, y]] of Object.entries(ROOMS)) {
    pen.lineWidth = 5;
    pen.strokeRect(x - 60, y - 50, 120, 100);
    if (!keys.includes(key)) continue;
    pen.fillStyle = ink;
    pen.fillText(key, x, y);
    pen.lineWidth = 1.5;
    pen.beginPath();
    if (hasRings) pen.arc(x, y, 18, 0, 7);
    pen.stroke();
  }
  if (hasSecrets) {
    pen.fillText('S', 125, 115);
    pen.fillText('T', 510, 315);
    // An S on its side, across the south wall of room 2.
    pen.save();
    pen.translate(270, 160);
    pen.rotate(Math.PI / 2);
    pen.font = '34px Keys';
    pen.fillText('S', 0, 0);
    pen.restore();
  }
  pen.textAlign = 'left';
  for (const [i, line] of (hasLegend ? ['1 Gate', '2 Hall', '3 Well'] : []).entries()) {
    pen.fillText(line, 350, 165 + i * 24);
  }
  return pen.canvas.toBuffer('image/png');
}

export function drawTable() {
  const pen = sheet();
  pen.textAlign = 'left';
  for (const [i, result] of ['Rats', 'Bandits', 'A ghost', 'Wolves', 'Nothing', 'Pilgrims'].entries()) {
    pen.strokeRect(40, 30 + i * 50, 500, 50);
    pen.fillText(String(i + 1), 60, 55 + i * 50);
    pen.fillText(result, 200, 55 + i * 50);
  }
  return pen.canvas.toBuffer('image/png');
}

export const AREAS = Object.keys(ROOMS)
  .map((key) => `### ${key}. Chamber\n\nDust.\n`)
  .join('\n');
