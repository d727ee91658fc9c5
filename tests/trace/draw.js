// Draws a seeded dungeon in one of the usual styles, with the truth beside it.
import { chance, COLUMNS, layOut, ROWS } from './dungeon.js';

const PAPER = { square: [22, 25], floor: 250, rock: 245, ink: 20, wall: [3, 5], grid: 0, gridTone: 200 };
export const STYLES = {
  ink: PAPER,
  hatched: { ...PAPER, hatched: true, grid: 1, gridTone: 190 },
  gridded: { ...PAPER, wall: [4, 6], grid: 2, gridTone: 40 },
  'graph paper': { ...PAPER, wall: [3, 4], grid: 1, gridTone: 70, ruled: true, noise: 10 },
  'small and fine': { ...PAPER, square: [12, 15], wall: [2, 2], hatched: true, grid: 1, gridTone: 190 },
  'solid rock': { ...PAPER, rock: 90, ink: 90, grid: 1, gridTone: 120 },
  'light on dark': { ...PAPER, floor: 35, rock: 20, ink: 230, grid: 1, gridTone: 85 },
  scanned: { ...PAPER, floor: 225, rock: 220, ink: 50, hatched: true, grid: 1, gridTone: 150, noise: 30, tilt: 0.012 },
  painted: { ...PAPER, floor: 125, rock: 60, ink: 12, wall: [4, 6], grid: 1, gridTone: 160, noise: 25 },
};

// Each is a path through the points of a 3 by 3 keypad.
const GLYPHS = { digits: ['289', '134679', '1364697', '14639', '3179641', '13971', '1374697'], S: '314697' };

export function drawMap(seed, styleName) {
  const [style, dice] = [STYLES[styleName], chance(seed)];
  const { rooms, corridors, doors } = layOut(dice);
  const square = dice.between(...style.square);
  const [width, height] = [924, 693];
  const tilt = (style.tilt ?? 0) * dice.between(-1, 1);
  const [offX, offY] = [(width - COLUMNS * square) / 2, (height - ROWS * square) / 2];
  const toPixel = (x, y) => [offX + (x + (y - 13) * tilt) * square, offY + (y - (x - 18) * tilt) * square];
  const grey = new Float32Array(width * height).fill(style.rock);
  /** Calls back with each pixel in a box of squares, and its place in squares. */
  const over = ([left, top, right, bottom], visit) => {
    const [[x0, y0], [x1, y1]] = [toPixel(left, top), toPixel(right, bottom)];
    for (let py = Math.max(0, Math.floor(y0) - 4); py < Math.min(height, y1 + 4); py++) {
      for (let px = Math.max(0, Math.floor(x0) - 4); px < Math.min(width, x1 + 4); px++) {
        const [u, v] = [(px + 0.5 - offX) / square, (py + 0.5 - offY) / square];
        const [x, y] = [u - (v - 13) * tilt, v + (u - 18) * tilt];
        if (x >= left && x < right && y >= top && y < bottom) visit(py * width + px, x, y);
      }
    }
  };
  const fill = (box, tone) => over(box, (i) => (grey[i] = tone));
  const disc = (cx, cy, r, tone) =>
    over([cx - r, cy - r, cx + r, cy + r], (i, x, y) => Math.hypot(x - cx, y - cy) < r && (grey[i] = tone));
  const framed = ([left, top, right, bottom], line) => {
    fill([left, top, right, bottom], style.ink);
    fill([left + line, top + line, right - line, bottom - line], style.floor);
  };
  const glyph = (path, cx, cy, size) => {
    const points = [...path].map((key) => [
      cx + (((key - 1) % 3) - 1) * size * 0.28,
      cy + (Math.floor((key - 1) / 3) - 1) * size * 0.5,
    ]);
    points.slice(1).forEach(([x, y], i) => {
      const [fromX, fromY] = points[i];
      for (let t = 0; t <= 1; t += 0.08)
        disc(fromX + (x - fromX) * t, fromY + (y - fromY) * t, size * 0.085, style.ink);
    });
  };

  // Rooms are numbered from 1, corridors from 101, and rock is 0.
  const owners = new Uint8Array(width * height);
  corridors.forEach(({ plot }, n) => over(plot, (i) => (owners[i] = 101 + n)));
  rooms.forEach(({ plot, has }, n) => over(plot, (i, x, y) => has(x, y) && (owners[i] = 1 + n)));
  const line = style.grid / square;
  over([0, 0, COLUMNS, ROWS], (i, x, y) => {
    if (owners[i] || style.ruled)
      grey[i] = (x + line / 2) % 1 < line || (y + line / 2) % 1 < line ? style.gridTone : style.floor;
  });
  const edges = [];
  for (let i = 0; i < owners.length - width; i++) {
    if (owners[i] !== owners[i + 1] || owners[i] !== owners[i + width]) edges.push(i);
  }
  for (let n = 0; style.hatched && n < edges.length / 5; n++) {
    const [from, angle] = [dice.pick(edges), dice.between(0, 7)];
    for (let stroke = 0; stroke < 3; stroke++) {
      for (let t = 0; t < 13; t++) {
        const [dx, dy] = [
          Math.cos(angle) * t - Math.sin(angle) * stroke * 4,
          Math.sin(angle) * t + Math.cos(angle) * stroke * 4,
        ];
        const i = from + Math.round(dx) + Math.round(dy) * width;
        if (owners[i] === 0) grey[i] = style.ink;
      }
    }
  }
  const bare = grey.slice();
  const wall = dice.whole(...style.wall);
  const walls = new Uint8Array(owners.length);
  for (const edge of edges) {
    const corner = edge - Math.floor((wall - 2) / 2) * (width + 1);
    for (let n = 0; n < wall * wall; n++) {
      const i = corner + (n % wall) + Math.floor(n / wall) * width;
      [grey[i], walls[i]] = [style.ink, 1];
    }
  }
  for (const { at, way, kind, open } of doors) {
    const around = (along, across) => {
      const [dx, dy] = way[0] ? [along, across] : [across, along];
      return [at[0] - dx, at[1] - dy, at[0] + dx, at[1] + dy];
    };
    if (open || kind === 'gap') over(around(0.4, open ? 0.5 - wall / 2 / square : 0.3), (i) => (grey[i] = bare[i]));
    else if (kind === 'box') framed(around(0.17, 0.33), 0.06);
    else glyph(GLYPHS.S, ...at, 0.55);
  }

  const percent = (x, y) => toPixel(x, y).map((value, axis) => (value * 100) / [width, height][axis]);
  const pins = rooms.map(({ plot, has }) => {
    const spot = (margin) => {
      for (;;) {
        const [x, y] = [dice.between(plot[0], plot[2]), dice.between(plot[1], plot[3])];
        if ([-1, 0, 1].every((a) => [-1, 0, 1].every((b) => has(x + a * margin, y + b * margin)))) return [x, y];
      }
    };
    for (let things = dice.whole(0, 4); things > 0; things--) {
      const [thing, [x, y]] = [dice.pick(['pillar', 'table', 'table', 'water']), spot(0.6)];
      if (thing === 'pillar') disc(x, y, 0.2, style.ink);
      else if (thing === 'table') framed([x - 0.55, y - 0.3, x + 0.55, y + 0.3], 0.05);
      else disc(x, y, 0.6, style.floor + (style.ink - style.floor) * 0.25);
    }
    const [x, y] = spot(1.1);
    if (dice.next() < 0.3) [style.ink, style.floor].forEach((tone, n) => disc(x, y, 0.6 - n * 0.06, tone));
    glyph(dice.pick(GLYPHS.digits), x, y, dice.between(0.5, 0.8));
    return percent(x + dice.between(-0.15, 0.15), y + dice.between(-0.15, 0.15));
  });

  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let i = 0; i < grey.length; i++) {
    let tone = grey[i];
    if (style.noise) {
      tone = tone * (1 - (0.15 * (i % width)) / width) + (dice.next() - dice.next()) * style.noise;
      if (dice.next() < 0.003) tone = style.ink;
    }
    data[i * 4] = data[i * 4 + 1] = data[i * 4 + 2] = tone;
  }
  return {
    pixels: { width, height, data },
    owners,
    walls,
    rooms: rooms.map(({ kind }, n) => ({ kind, id: 1 + n, pin: pins[n] })),
    corridors: corridors.map(({ middle }, n) => ({ id: 101 + n, at: percent(...middle) })),
  };
}
