// Draws a piece of dungeon with doors, secret and plain, and tells where the secret ones are marked.
import { grey, SIDE } from './scenery.mjs';

function line(pen, ...points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

function fillRock(pen, rock, square, { ground, ink }, { between, pick }) {
  const look = pick(['solid', 'solid', 'hatched', 'hatched', 'dotted', 'blank']);
  pen.save();
  pen.beginPath();
  for (const [x, y] of rock) pen.rect(x, y, square, square);
  pen.fillStyle = grey(look === 'solid' ? pick([ink, between(ground, ink)]) : ground);
  pen.fill();
  pen.clip();
  pen.strokeStyle = grey(between((ground + ink) / 2, ink));
  pen.lineWidth = square * between(0.02, 0.06);
  const tuft = square * between(0.3, 0.6);
  const length = tuft * (look === 'dotted' ? 0.1 : 0.5);
  pen.beginPath();
  for (let y = 0; y < SIDE && /ed$/.test(look); y += tuft) {
    for (let x = 0; x < SIDE; x += tuft) {
      const angle = between(0, 7);
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      for (const aside of [-0.3 * tuft, 0, 0.3 * tuft]) {
        pen.moveTo(x - dy * aside - dx * length, y + dx * aside - dy * length);
        pen.lineTo(x - dy * aside + dx * length, y + dx * aside + dy * length);
      }
    }
  }
  pen.stroke();
  pen.restore();
}

/** A wall from the origin downwards, built or rough. */
function drawWall(pen, length, roughness, { between }) {
  const stray = () => between(-roughness, roughness) * length;
  pen.beginPath();
  pen.moveTo(0, 0);
  for (let i = 1; i <= 3; i++) pen.quadraticCurveTo(stray(), (length * (i - 0.5)) / 3, stray() / 3, (length * i) / 3);
  pen.stroke();
}

/** Each is given as strokes through points on a grid of 10 by 10, as in lettering.mjs. */
const BY_HAND = {
  S: ['91 50 02 44 96 59 08', '80 00 04 94 99 19', '82 80 10 13 86 89 19 17'],
  C: ['91 40 02 07 49 98', '90 00 09 99', '70 01 08 79'],
};

/** Round the origin, and `size` high. */
function drawLetter(pen, letter, size, fonts, { between, chance, pick }) {
  pen.save();
  if (BY_HAND[letter] && chance(0.3)) {
    const width = size * between(0.45, 0.85);
    const points = pick(BY_HAND[letter])
      .split(' ')
      .map(([x, y]) => [((x - 4.5 + between(-0.5, 0.5)) * width) / 9, ((y - 4.5 + between(-0.3, 0.3)) * size) / 9.5]);
    pen.lineWidth = size * between(0.07, 0.2);
    pen.beginPath();
    pen.moveTo(...points[0]);
    for (const [i, [x, y]] of points.entries()) {
      const [nextX, nextY] = points[i + 1] ?? [x, y];
      pen.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    }
    pen.stroke();
  } else {
    pen.font = `56px ${pick(fonts)}`;
    const box = pen.measureText(letter);
    const scale = size / (box.actualBoundingBoxAscent + box.actualBoundingBoxDescent);
    const [x, y] = [
      (box.actualBoundingBoxLeft - box.actualBoundingBoxRight) / 2,
      (box.actualBoundingBoxAscent - box.actualBoundingBoxDescent) / 2,
    ];
    pen.scale(scale * between(0.75, 1.15), scale);
    pen.fillText(letter, x, y);
    pen.lineWidth = between(0.5, 3);
    if (chance(0.3)) pen.strokeText(letter, x, y);
  }
  pen.restore();
}

/** What stands in a plain doorway, or on a floor. */
const FITTINGS = [
  (pen, size) => pen.rect(-size / 4, -size / 2, size / 2, size),
  (pen, size) => pen.rect(-size / 2, -size / 2, size, size),
  (pen, size) => pen.arc(0, 0, size / 2, 0, 7),
  (pen, size) => pen.ellipse(0, 0, size / 3, size / 2, 0, 0, 7),
  (pen, size) => pen.roundRect(-size / 3, -size / 2, size / 1.5, size, size / 5),
  (pen, size) =>
    [0, 1, 2, 3, 4].forEach((i) => pen.lineTo([0, 1, 0, -1][i % 4] * size * 0.4, [1, 0, -1, 0][i % 4] * size * 0.5)),
  (pen, size) =>
    [-1, 0, 1].forEach((i) => pen.roundRect(-size / 9, (i - 1 / 3) * (size / 3), size / 4.5, size / 4.5, 9)),
  // The swing of a door, and a curtain.
  (pen, size) => [pen.moveTo(0, -size / 2), pen.arc(0, -size / 2, size, 0, Math.PI / 2)],
  (pen, size) => [0, 1, 2, 3, 4, 5, 6].forEach((i) => pen.lineTo(((i % 2) - 0.5) * size * 0.3, ((i - 3) * size) / 6)),
];

const OTHER_CHARACTERS = [...'0123456789235689ABDEFHKMNOPRTUVWXZ'];
const SYMBOLS = [...'★☆✝●•×+▲✦✶☠≈↑?!'];

/** A letter or a fitting, alone, in a frame, or on a wall that runs up and down. Gives whether it marks a secret door. */
function drawMark(pen, { size, square, turn, thickness, ground, ink, fonts }, dice) {
  const { between, chance, pick } = dice;
  const setting = pick(['wall', 'wall', 'wall', 'wall', 'frame', 'frame', 'alone']);
  const secrets = { wall: 'SSSSSSSSCCCG', frame: 'SSC', alone: 'S' }[setting];
  const isSecret = chance(0.45);
  pen.strokeStyle = pen.fillStyle = grey(ink);
  if (setting === 'wall' || chance(0.3)) {
    const gap = setting === 'wall' && chance(0.7) ? 0 : size * between(0.3, 0.7);
    const x = chance(0.7) ? 0 : size * between(-0.2, 0.2);
    const end = Math.max(square, size * 1.3) * pick([0.5, 0.5, 1.5]);
    const jamb = chance(0.35) ? size * between(0.5, 0.7) : end;
    for (const way of [-1, 1]) {
      pen.lineWidth = Math.min(thickness, size * between(0.1, gap ? 0.5 : 0.23));
      line(pen, [x, way * gap], [x, way * end]);
      pen.lineWidth = size * between(0.2, 0.6);
      line(pen, [x, way * jamb], [x, way * end]);
    }
  }
  pen.lineWidth = size * between(0.05, 0.13);
  pen.fillStyle = grey(ground);
  pen.beginPath();
  if (setting === 'frame') pick([FITTINGS[1], FITTINGS[2], FITTINGS[2]])(pen, size - pen.lineWidth);
  else if (!isSecret && chance(0.55)) pick(FITTINGS)(pen, size);
  else pen.globalAlpha = 0;
  const isFitting = setting !== 'frame' && pen.globalAlpha > 0;
  if (chance(0.7)) pen.fill();
  pen.stroke();
  pen.globalAlpha = 1;
  if (isFitting) return false;

  const letter = pick(isSecret ? [...secrets] : setting === 'frame' && chance(0.3) ? SYMBOLS : OTHER_CHARACTERS);
  const isTurned = isSecret && setting === 'wall' && letter !== 'G' && chance(0.6);
  pen.rotate(isTurned ? (pick([0, 0, 2, 2, letter === 'S' ? 1 : 0]) * Math.PI) / 2 : -turn);
  pen.strokeStyle = pen.fillStyle = grey(chance(0.65) ? ink : ground + (ink - ground) * between(0.55, 1));
  const height = setting === 'frame' ? size * between(0.5, 0.75) : size;
  drawLetter(pen, letter, height, SYMBOLS.includes(letter) ? ['symbols'] : fonts, dice);
  return isSecret;
}

/** Words have the same letters, and are no marks. */
function drawWord(pen, size, fonts, { between, chance, pick }) {
  const word = pick([
    'Stairs',
    'Cells',
    'Secret',
    'Crypt',
    'Scale',
    'ISLES',
    'CAVES',
    'pass',
    'S2',
    'C4',
    'Gate',
    'costs',
  ]);
  pen.font = `${size * between(1.2, 1.6)}px ${pick(fonts)}`;
  pen.fillText(chance(0.3) ? word.toUpperCase() : word, -size * 2, size / 2);
}

/** Gives the box of each secret door's mark, and the places that are left free for keys. */
export function drawDungeon(pen, look, dice) {
  const { between, chance, pick } = dice;
  const { size, ink } = look;
  const square = size * between(1.25, 2.6);
  const thickness = square * (chance(0.7) ? between(0.04, 0.12) : between(0.12, 0.25));
  const roughness = chance(0.3) ? between(0.08, 0.25) : 0;
  const count = Math.ceil(SIDE / square);
  const share = between(0, 0.5);
  const isRock = Array.from({ length: count * count }, () => chance(share));
  const corners = isRock.map((_, i) => [(i % count) * square, Math.floor(i / count) * square]);
  fillRock(
    pen,
    corners.filter((_, i) => isRock[i]),
    square,
    look,
    dice,
  );
  const grid = pick([0, between(0.1, 0.5), between(0.1, 0.5), 1]);
  for (const [i, corner] of corners.entries()) {
    for (const [beside, turn] of [
      [i - 1, 0],
      [i - count, -Math.PI / 2],
    ]) {
      const isWall = isRock[i] !== !!isRock[beside];
      if (!isWall && (isRock[i] || !grid)) continue;
      pen.save();
      pen.translate(...corner);
      pen.rotate(turn);
      pen.strokeStyle = grey(isWall ? ink : look.ground + (ink - look.ground) * grid);
      pen.lineWidth = isWall ? thickness : Math.min(thickness, square / 14);
      drawWall(pen, square, isWall ? roughness : 0, dice);
      pen.restore();
    }
  }

  const secrets = [];
  const free = [];
  const taken = [];
  for (const [i, [left, top]] of corners.entries()) {
    const isAcross = chance(0.5);
    const isOnEdge = chance(0.5);
    const [x, y] = [left + (isOnEdge && !isAcross ? 0 : square / 2), top + (isOnEdge && isAcross ? 0 : square / 2)];
    const isCrowded = taken.some(([otherX, otherY, reach]) => Math.hypot(otherX - x, otherY - y) < reach);
    if (isRock[i] || (isOnEdge && isRock[isAcross ? i - count : i - 1]) || isCrowded || chance(0.3)) continue;
    const kind = pick(['mark', 'mark', 'mark', 'mark', 'mark', 'mark', 'key', 'word']);
    taken.push([x, y, size * (kind === 'word' ? 4.5 : 2.2)]);
    const turn = (isAcross ? Math.PI / 2 : 0) + (chance(0.1) ? between(-0.8, 0.8) : 0);
    const half = (size * between(0.9, 1.1)) / 2;
    pen.save();
    pen.translate(x, y);
    pen.fillStyle = grey(ink);
    if (kind === 'key') free.push({ x, y });
    if (kind === 'word') drawWord(pen, size, look.fonts, dice);
    pen.rotate(turn);
    if (kind === 'mark' && drawMark(pen, { ...look, size: 2 * half, square, turn, thickness }, dice))
      secrets.push({ left: x - half, top: y - half, right: x + half, bottom: y + half });
    pen.restore();
  }
  return { secrets, free };
}
