// What a key is printed on and among. A sheet is grey, and lighter means more ink.
export const SIDE = 256;

export const grey = (ink) => `rgb(${Array(3).fill(Math.round(Math.max(0, Math.min(255, ink))))})`;

function stroke(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

/** Each draws one mark, about `size` high, round the origin. */
const MARKS = [
  function wall(pen, size, { between }) {
    const length = size * between(0.4, 3);
    stroke(pen, [
      [0, -length],
      [0, length],
    ]);
  },
  function corner(pen, size, { between, pick }) {
    let [x, y] = [0, 0];
    stroke(
      pen,
      Array.from({ length: pick([3, 3, 4, 5, 6]) }, (_, i) => {
        const step = size * between(0.4, 2) * pick([-1, 1]);
        return i % 2 ? [(x += step), y] : [x, (y += step)];
      }),
    );
  },
  function door(pen, size, { between, chance }) {
    const width = size * between(0.25, 1);
    if (chance(0.6))
      stroke(pen, [
        [0, -size * 2],
        [0, size * 2],
      ]);
    if (chance(0.6)) pen.fillRect(-width / 2, -size / 2, width, size);
    pen.strokeRect(-width / 2, -size / 2, width, size);
    if (chance(0.3))
      stroke(pen, [
        [-width / 2, 0],
        [width / 2, 0],
      ]);
    if (chance(0.2))
      stroke(pen, [
        [-width / 2, -size / 2],
        [width / 2, size / 2],
      ]);
  },
  function stairs(pen, size, { between, chance }) {
    const gap = between(2, 6);
    const taper = chance(0.5) ? 0.1 : 0;
    for (let step = 0; step < between(3, 10); step++) {
      const half = (size / 2) * (1 - step * taper);
      stroke(pen, [
        [step * gap, -half],
        [step * gap, half],
      ]);
    }
  },
  function hatching(pen, size, { between }) {
    for (let tuft = 0; tuft < 6; tuft++) {
      pen.translate(between(-0.7, 0.7) * size, between(-0.7, 0.7) * size);
      pen.rotate(between(0, 3));
      for (let line = 0; line < 3; line++) {
        const x = (line * size) / 4;
        stroke(pen, [
          [x, -size * between(0.2, 0.6)],
          [x, size * between(0.2, 0.6)],
        ]);
      }
    }
  },
  function pillar(pen, size, { between, chance }) {
    pen.beginPath();
    pen.arc(0, 0, size / 2, 0, chance(0.8) ? 7 : between(1, 4));
    if (chance(0.5)) pen.fill();
    pen.stroke();
    if (chance(0.3)) pen.strokeRect(-size / 8, -size / 8, size / 4, size / 4);
  },
  function rock(pen, size, { between, chance, pick }) {
    const corners = pick([3, 4, 5, 7, 10]);
    const squash = between(0.3, 1);
    pen.beginPath();
    for (let i = 0; i < corners; i++) {
      const reach = size * between(0.25, 0.6);
      pen.lineTo(Math.cos((i * 6.28) / corners) * reach * squash, Math.sin((i * 6.28) / corners) * reach);
    }
    pen.closePath();
    if (chance(0.5)) pen.fillStyle = pen.strokeStyle;
    pen.fill();
    pen.stroke();
  },
  function crack(pen, size, { between, pick }) {
    let [x, y, angle] = [0, 0, 0];
    stroke(
      pen,
      Array.from({ length: pick([3, 4, 6, 12]) }, () => {
        angle += between(-1.3, 1.3);
        return [(x += Math.cos(angle) * size * between(0.1, 0.5)), (y += Math.sin(angle) * size * between(0.1, 0.5))];
      }),
    );
  },
  function scribble(pen, size, { between, pick }) {
    const any = () => between(-0.7, 0.7) * size;
    pen.beginPath();
    pen.moveTo(any(), any());
    for (let i = pick([1, 2, 4]); i > 0; i--) pen.quadraticCurveTo(any(), any(), any(), any());
    pen.stroke();
  },
  function symbol(pen, size, { pick }) {
    pen.fillStyle = pen.strokeStyle;
    pen.font = `${size * 1.3}px symbols`;
    pen.fillText(pick([...'★☆✝†‡↑→⇧▲△◆◇☠⚔♜♣♠☼✦✶⊕⊗⊙⊠▣▤▥☗⚑⚓()[]{}/+=#*~<>?%&✓❀☘♨∩≈']), -size / 2, size / 2);
  },
];

/** Blotches of the given size, as paint, paper and stone have. */
function mottle(pen, scratch, size, strength, { between }) {
  const cells = Math.ceil(SIDE / size);
  const noise = scratch.createImageData(cells, cells);
  for (let i = 0; i < noise.data.length; i += 4) {
    const value = between(-1, 1) + between(-1, 1);
    noise.data.fill(value > 0 ? 255 : 0, i, i + 3);
    noise.data[i + 3] = Math.abs(value) * strength;
  }
  scratch.putImageData(noise, 0, 0);
  pen.drawImage(scratch.canvas, 0, 0, cells, cells, 0, 0, SIDE, SIDE);
}

function drawGrid(pen, ground, ink, { between, chance }) {
  const square = between(8, 45);
  pen.strokeStyle = grey(ground + (ink - ground) * (chance(0.2) ? between(-0.4, 1) : between(0.1, 0.6)));
  pen.lineWidth = between(0.4, 1.4);
  if (chance(0.3)) pen.setLineDash([between(1, 12), between(1, 8), between(1, 12), between(1, 4)]);
  for (let at = between(0, square); at < SIDE; at += square) {
    stroke(pen, [
      [at, 0],
      [at, SIDE],
    ]);
    stroke(pen, [
      [0, at],
      [SIDE, at],
    ]);
  }
  pen.setLineDash([]);
}

export function drawScenery(pen, scratch, { ground, ink }, dice, marks) {
  const { between, chance, pick } = dice;
  pen.fillStyle = grey(ground);
  pen.fillRect(0, 0, SIDE, SIDE);
  if (chance(0.4)) for (const size of [between(2, 5), between(5, 30)]) mottle(pen, scratch, size, between(5, 70), dice);
  if (chance(0.55)) drawGrid(pen, ground, ink, dice);
  for (let left = marks ?? pick([6, 15, 30, 60]); left > 0; left--) {
    pen.save();
    pen.translate(between(0, SIDE), between(0, SIDE));
    pen.rotate(chance(0.6) ? (pick([0, 1, 2, 3]) * Math.PI) / 2 : between(0, 7));
    pen.strokeStyle = grey(chance(0.5) ? ink : between(0, 255));
    pen.fillStyle = chance(0.6) ? grey(ground) : grey(between(0, 255));
    pen.lineWidth = chance(0.75) ? between(0.6, 1.8) : between(1.8, 5);
    pick(MARKS)(pen, between(5, 26), dice);
    pen.restore();
  }
}
