// The letters on a map that stand for secret doors and traps, and the patches that hide them.
import type { GameMap, Patch, Point, SecretMark } from '../../../runtime/contract/adventure';
import { boxOfPatch } from '../../../runtime/geometry/ground';
import { divided, midpoint, minus, plus, roundedOnMap, times } from '../../../runtime/geometry/point';
import { isInBox } from '../../../runtime/trace/mask';
import type { PictureTools } from '../../project/picture-tools';
import type { Picture } from '../../project/project';
import { decode, remember, sizeOf, type Size } from './examine';
import { inPercent, type PrintedLetter } from './keys/read-keys';
import { TRAP_LETTER } from './keys/texts';

/** With more than this they are part of the drawing. */
const MOST = 60;
/** In percent of the longer side. A larger letter is an ornament, and a patch on it would spoil the map. */
const LARGEST = 8;
/** In sizes of the letter: enough for its soft edge or outline, and for the box that is drawn round a trap. */
const MARGIN = { door: 0.2, trap: 0.55 };
/** In squares. A smaller patch is on a map whose squares are no doors' width. */
const LEAST_OF_SQUARE = 0.4;
const OFF_CENTRE = 0.15;
const SEARCH_PIXELS = 1_200_000;

/** A letter that is drawn across a wall or in a frame is no text in a drawing, and no blob in a picture. */
export async function readDoorMarks(picture: Picture, tools: PictureTools): Promise<PrintedLetter[]> {
  const size = sizeOf(picture);
  const letters = await remember(picture, ['door marks'], tools, async () => {
    const file = await tools.keyNetworks();
    if (!file || !size) return null;
    const fitting = Math.sqrt(SEARCH_PIXELS / (size.width * size.height));
    // A drawing has no size of its own.
    const scale = picture.media.type === 'image/svg+xml' ? fitting : Math.min(1, fitting);
    const scaled = { width: Math.ceil(size.width * scale), height: Math.ceil(size.height * scale) };
    const pixels = await decode(picture, scaled, tools);
    if (!pixels) return null;
    const { findDoorMarks, readNetworks } = await import('./keys/reader');
    const found = findDoorMarks(pixels, readNetworks(file));
    return found.map((box) => ({ text: 'S', box: inPercent(box, pixels) }));
  });
  return letters ?? [];
}

const meet = ([a, b]: Patch, [c, d]: Patch) => a[0] < d[0] && c[0] < b[0] && a[1] < d[1] && c[1] < b[1];
const holdsMiddle = (patch: Patch, [[left, top], [right, bottom]]: Patch) =>
  isInBox(boxOfPatch(patch), [(left + right) / 2, (top + bottom) / 2]);

/** The map, with a mark for each of these letters that is not one of its keys. */
export function withSecretMarks(map: GameMap, letters: readonly PrintedLetter[], picture?: Picture): GameMap {
  const { width, height } = picture?.media ?? {};
  const aspect = width && height ? height / width : 1;
  const taken = Object.values(map.printedKeys ?? {}).flat();
  const marks = [...(map.secretMarks ?? [])];
  for (const { text, box } of letters) {
    const kind = text === TRAP_LETTER ? 'trap' : 'door';
    const [[left, top], [right, bottom]] = box;
    const size = Math.max(right - left, (bottom - top) * aspect);
    if (size > LARGEST * Math.max(1, aspect)) continue;
    const margin = MARGIN[kind] * size;
    const patch: Patch = [
      roundedOnMap([left - margin, top - margin / aspect], 2),
      roundedOnMap([right + margin, bottom + margin / aspect], 2),
    ];
    if (![...taken, ...marks.map((other) => other.patch)].some((other) => holdsMiddle(other, box)))
      marks.push({ kind, patch });
  }
  return marks.length > 0 && marks.length <= MOST ? { ...map, secretMarks: marks } : map;
}

/** A players' picture may lack only the keys, as one from a PDF does. The doors that it still prints need patches. */
export async function withExposedMarks(map: GameMap, playerPicture: Picture, tools: PictureTools): Promise<GameMap> {
  const letters = await readDoorMarks(playerPicture, tools);
  const secretMarks = withSecretMarks(map, letters, playerPicture).secretMarks?.map((mark) =>
    letters.some(({ box }) => meet(mark.patch, box)) ? { ...mark, isExposed: true } : mark,
  );
  return secretMarks ? { ...map, secretMarks } : map;
}

/** A door's mark in the middle of a square stands for the whole square, which would be left as a telltale recess. */
function fillingSquare(mark: SecretMark, { grid, gridOffset = [0, 0] }: GameMap, { width, height }: Size): SecretMark {
  if (!grid || mark.kind !== 'door') return mark;
  const toPercent: Point = [100 / width, 100 / height];
  const square = times([grid, grid], toPercent);
  const origin = times(gridOffset, toPercent);
  const [from, to] = mark.patch;
  const [x, y] = divided(minus(midpoint(from, to), origin), square);
  const isCentred = [x, y].every((squares) => Math.abs(squares - Math.floor(squares) - 0.5) < OFF_CENTRE);
  const share = (to[0] - from[0]) / square[0];
  if (!isCentred || share > 1 || share < LEAST_OF_SQUARE) return mark;
  const corner = plus(origin, times([Math.floor(x), Math.floor(y)], square));
  return { ...mark, patch: [roundedOnMap(corner, 2), roundedOnMap(plus(corner, square), 2)] };
}

/** Each mark that the players' picture prints is patched from the start, unless a written patch lies on it. */
export function withMarksPatched(map: GameMap, picture: Picture | undefined): GameMap {
  const { patches: written = [] } = map;
  const size = picture && sizeOf(picture);
  const secretMarks = (map.secretMarks ?? []).map((mark) => (size ? fillingSquare(mark, map, size) : mark));
  const added = secretMarks
    .filter(({ isExposed }) => isExposed ?? map.playerImage === map.image)
    .map(({ patch }) => patch)
    .filter((patch) => !written.some((other) => holdsMiddle(other, patch)));
  return added.length > 0 ? { ...map, secretMarks, patches: [...written, ...added] } : map;
}
