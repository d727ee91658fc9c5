// Draws sheets of keys, and cuts out what the reader's own search finds on them. See train.py.
import { drawKey } from './lettering.mjs';
import { drawScenery, grey, SIDE } from './scenery.mjs';
import { dice, families, pen, planeOf, reader, scratch, some, writeSamples } from './sheets.mjs';

const { boxRound, CHARACTERS, findBlobs, likeness, overlap, SEVERAL } = reader;
const { between, chance, pick } = dice;
const NONE = SEVERAL + 1;

function drawSheet() {
  const ground = chance(0.5) ? between(0, 30) : between(30, 170);
  const ink = chance(0.6) ? between(225, 255) : between(ground + 70, 255);
  pen.reset();
  drawScenery(pen, scratch, { ground, ink }, dice);
  const height = chance(0.5) ? between(6, 12) : between(12, 25);
  const pitch = Math.max(36, height * 3.2);
  const keys = [];
  for (let y = pitch / 2; y < SIDE - height; y += pitch) {
    for (let x = pitch / 2; x < SIDE - height; x += pitch) {
      if (chance(0.2)) continue;
      // Most keys stand on clear floor, though not on a cleared grid.
      pen.fillStyle = grey(ground);
      pen.globalAlpha = pick([0, 0, 0.5, 0.8]);
      pen.beginPath();
      pen.arc(x, y, height * 1.3, 0, 7);
      pen.fill();
      pen.globalAlpha = 1;
      const place = { x: x + between(-2, 2), y: y + between(-2, 2), height: height * between(0.92, 1.08) };
      keys.push(drawKey(pen, { ...place, ink, ground, fonts: pick(families) }, dice));
    }
  }
  return { plane: planeOf(pen.getImageData(0, 0, SIDE, SIDE)), keys };
}

const classOf = ({ character }) => CHARACTERS.indexOf({ l: 'I', o: '0', O: '0' }[character] ?? character.toUpperCase());

/** Undefined where a box is neither clearly a character nor clearly not one. */
function labelOf(box, keys) {
  const touched = keys.find((key) => key.some((character) => overlap(box, character) > 0.3));
  if (!touched) return NONE;
  const covered = touched.filter((character) => overlap(box, character) > 0.7);
  if (covered.length > 1 && likeness(box, boxRound(covered)) > 0.7) return SEVERAL;
  const best = touched.toSorted((a, b) => likeness(box, b) - likeness(box, a))[0];
  const fit = likeness(box, best);
  return fit > 0.62 && covered.length < 2 ? classOf(best) : fit < 0.4 && covered.length < 2 ? NONE : undefined;
}

function jiggled({ left, top, right, bottom }) {
  const slip = () => between(-0.07, 0.07) * (bottom - top);
  return { left: left + slip(), top: top + slip(), right: right + slip(), bottom: bottom + slip() };
}

writeSamples((sheet) => {
  const { plane, keys } = drawSheet();
  const found = findBlobs(plane, 5).map((box) => [plane, box, labelOf(box, keys)]);
  const samples = [
    ...some(
      found.filter(([, , label]) => label < NONE),
      55,
    ),
    ...some(
      found.filter(([, , label]) => label === NONE),
      50,
    ),
    // Characters that touch are cut apart by guess, and so are read from rough boxes.
    ...some(keys.flat(), 16).map((character) => [plane, jiggled(character), classOf(character)]),
  ];
  // A key that touches a wall is no blob, and is found by trying boxes wherever there is ink.
  const tried = some(keys.flat(), 14).map((character) => {
    const reach = chance(0.3) ? (character.bottom - character.top) * 0.8 : SIDE / 4;
    const x = between(-reach, reach);
    const y = between(-reach, reach);
    return {
      left: character.left + x,
      right: character.right + x,
      top: character.top + y,
      bottom: character.bottom + y,
    };
  });
  const isOnSheet = ({ left, top, right, bottom }) => Math.min(left, top) > 0 && Math.max(right, bottom) < SIDE;
  samples.push(
    ...tried.filter((box) => isOnSheet(box) && labelOf(box, keys) === NONE).map((box) => [plane, box, NONE]),
  );
  // The gaps in and between characters are blobs of the opposite ink.
  if (sheet % 2) {
    const opposite = { ...plane, data: plane.data.map((ink) => 255 - ink) };
    const gaps = findBlobs(opposite, 5).filter((box) => keys.flat().every((other) => likeness(box, other) < 0.55));
    samples.push(...some(gaps, 40).map((box) => [opposite, box, NONE]));
  }
  return samples;
});
