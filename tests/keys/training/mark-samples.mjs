// Draws sheets of dungeon, and cuts out what the search for secret doors finds on them. See train.py.
import { drawDungeon } from './dungeon.mjs';
import { drawKey } from './lettering.mjs';
import { drawScenery, SIDE } from './scenery.mjs';
import { dice, families, pen, planeOf, reader, scratch, some, writeSamples } from './sheets.mjs';

const { findCurls, likeness, MARK_SIDES, overlap, withContext } = reader;
const { between, chance, pick } = dice;
const heightOf = ({ top, bottom }) => bottom - top;

function drawSheet() {
  const ground = chance(0.65) ? between(0, 30) : between(30, 150);
  const ink = chance(0.6) ? between(225, 255) : between(ground + 80, 255);
  const look = { ground, ink, size: between(7, 17), fonts: pick(families) };
  // One sheet in four has only clutter, since most of a painted map is no dungeon.
  const isClutter = chance(0.25);
  pen.reset();
  drawScenery(pen, scratch, look, dice, isClutter ? pick([60, 150, 300]) : pick([0, 0, 6, 20]));
  const { secrets = [], free = [] } = isClutter ? {} : drawDungeon(pen, look, dice);
  const keys = free.flatMap((place) => drawKey(pen, { ...look, ...place, height: look.size * between(0.6, 1) }, dice));
  // A key may be an S, or a C in a ring, and then nobody could tell.
  const doubtful = keys.filter(({ character }) => /[SCG]/i.test(character));
  return { plane: planeOf(pen.getImageData(0, 0, SIDE, SIDE)), secrets, doubtful };
}

function jiggled({ left, top, right, bottom }) {
  const side = bottom - top;
  const half = (side * between(0.85, 1.18)) / 2;
  const [x, y] = [left + right, top + bottom].map((sum) => sum / 2 + side * between(-0.14, 0.14));
  return { left: x - half, top: y - half, right: x + half, bottom: y + half };
}

writeSamples(() => {
  const { plane, secrets, doubtful } = drawSheet();
  const curls = findCurls(plane, MARK_SIDES);
  const isNone = (box) =>
    secrets.every((secret) => likeness(box, secret) < 0.25) &&
    doubtful.every((key) => overlap(box, key) < 0.5 || heightOf(box) > 2 * heightOf(key));
  const none = curls.filter(isNone);
  const strongest = none.sort((a, b) => b.score - a.score).slice(0, 250);
  const opposite = { ...plane, data: plane.data.map((ink) => 255 - ink) };
  // One that is off the sheet, or lost in its wall, would teach that anything is a mark.
  const legible = secrets.filter(
    (secret) =>
      Math.min(secret.left, secret.top, SIDE - secret.right, SIDE - secret.bottom) > 2 &&
      curls.some((box) => box.score > 5 && likeness(box, secret) > 0.45),
  );
  const marks = curls.filter((box) => legible.some((secret) => likeness(box, secret) > 0.6));
  return [
    ...some([...marks, ...[...legible, ...legible].map(jiggled)], 45).map((box) => [plane, box, 1]),
    ...[...some(strongest, 90), ...some(none, 30), ...some(strongest, 20).map(jiggled)].map((box) => [plane, box, 0]),
    ...some(none, 25).map((box) => [opposite, box, 0]),
  ].map(([from, box, label]) => [from, withContext(box), label]);
});
