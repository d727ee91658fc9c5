import type { GameMap, Patch, Point, Polygon } from '../../../contract/adventure';
import type { Box, Fog, Inset } from '../../../contract/ground';
import { boundsOf, boxesMeet, boxOfPatch, isUncovered, middleOf } from '../../../geometry/ground';
import { rectangle } from '../../../geometry/polygon';
import type { Tracer } from '../../../trace/tracer';
import type { Scene } from '../../../ui/map-tool';
import { useApp } from '../../../ui/use-game';
import { paintUncovered } from '../paint/paint';
import { paintPatches } from '../paint/paint-patches';
import { newSheet } from '../paint/sheet';
import { mapRules } from '../rules';
import { squaresAcross } from '../rules/camera';
import { fogOn } from '../rules/fog';
import { isLifted } from '../rules/patches';
import { tracerOf } from '../tracing/picture-tracer';

const asFog = (ground: Polygon[]): Fog =>
  ground.map((points) => ({ cover: false, ground: { kind: 'polygon', points } }));

/** A place in the box, or beyond it, given in its halves from its middle. */
function placeIn(box: Box, across: number, down: number): Point {
  const [x, y] = middleOf(box);
  return [x + (across * (box.right - box.left)) / 2, y + (down * (box.bottom - box.top)) / 2];
}

/** In squares. A mark stands in its door's square, and this takes in the walls on both sides of that. */
const DOOR = 1.3;
/** Across a map with no grid. */
const USUAL_SQUARES = 40;

/** The patch, widened to the size of a door. `square` is in percent of the width. */
function doorRound(patch: Patch, square: number, aspect: number): Patch {
  const { left, top, right, bottom } = boxOfPatch(patch);
  const across = Math.max(0, DOOR * square - (right - left)) / 2;
  const down = Math.max(0, (DOOR * square) / aspect - (bottom - top)) / 2;
  return [
    [left - across, top - down],
    [right + across, bottom + down],
  ];
}

/** The covered stretch of corridor that runs into the middle of the patch. One that only passes by is not its passage. */
function passageFrom(patch: Patch, tracer: Tracer | null, fog: Fog, aspect: number): Polygon[] {
  const box = boxOfPatch(patch);
  const [x, y] = middleOf(box);
  const runsIn = ({ left, top, right, bottom }: Box) =>
    right - left > (bottom - top) * aspect ? top < y && y < bottom : left < x && x < right;
  const starts = [0, -1, 1, -2, 2].flatMap((way) => [placeIn(box, way, 0), placeIn(box, 0, way)]);
  for (const start of starts.filter((at) => !isUncovered(fog, aspect, at))) {
    const passage = tracer?.corridor(start);
    const bounds = passage && boundsOf(asFog([passage]), aspect);
    if (bounds && boxesMeet(bounds, box) && runsIn(bounds)) return [passage];
  }
  return [];
}

/** In pixels. An inset is saved with the game, so it is kept small. */
const INSET = { map: 2400, longest: 400 };

/** The GM's picture on that ground and nowhere else, without its keys or the secrets that `patches` hide. */
function insetOf(
  picture: HTMLImageElement,
  map: GameMap,
  ground: Polygon[],
  patches: Patch[],
  aspect: number,
): Inset | undefined {
  const fog = asFog(ground);
  const box = boundsOf(fog, aspect);
  if (!box) return undefined;
  const across = (box.right - box.left) / 100;
  const down = (box.bottom - box.top) / 100;
  const width = Math.min(INSET.map, INSET.longest / Math.max(across, down * aspect));
  const height = width * aspect;
  const frame = { x: (-box.left * width) / 100, y: (-box.top * height) / 100, width, height };
  const pen = newSheet(across * width, down * height);
  pen.fillStyle = '#fff';
  paintUncovered(pen, fog, frame);
  pen.globalCompositeOperation = 'source-atop';
  pen.drawImage(picture, frame.x, frame.y, width, height);
  paintPatches(pen, { patches, keys: Object.values(map.printedKeys ?? {}).flat(), aspect, fog }, picture, frame);
  return { box, address: pen.canvas.toDataURL('image/webp', 0.85) };
}

/** Gives the function that shows the players a secret, and the passage behind it. */
export function useFindSecret({ map, picture, aspect }: Scene): (patch: Patch) => void {
  const { game } = useApp(mapRules);
  return (patch) => {
    if (typeof picture === 'string') return;
    const session = game.session.value;
    const fog = fogOn(session, map.id);
    const door = doorRound(patch, 100 / (squaresAcross(game.adventure, session, map) ?? USUAL_SQUARES), aspect);
    const ground = [rectangle(door[0], door[1]), ...passageFrom(door, tracerOf(picture, aspect), fog, aspect)];
    const others = (map.secretMarks ?? [])
      .map((mark) => mark.patch)
      .filter((other) => !boxesMeet(boxOfPatch(other), boxOfPatch(patch)) && !isLifted(session, map.id, other));
    const inset = map.playerImage === map.image ? undefined : insetOf(picture, map, ground, others, aspect);
    game.act({ type: 'findSecret', map: map.id, patch, ground, inset });
  };
}
