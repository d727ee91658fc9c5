import type { Patch, Point, Polygon } from '../../../contract/adventure';
import type { Box, Fog, Inset } from '../../../contract/ground';
import {
  boundsOf,
  boxesMeet,
  boxOfGround,
  patchesMeet,
  framing,
  isUncovered,
  middleOf,
  polygonGround,
  uncovering,
} from '../../../geometry/ground';
import { rectangle } from '../../../geometry/polygon';
import type { Tracer } from '../../../trace/tracer';
import type { AppOf } from '../../../ui/app';
import { inView, type Scene } from '../../../ui/map-tool';
import { frameFrom } from '../paint/paint';
import { paintMap, type PaintedMap } from '../paint/paint-map';
import { newSheet } from '../paint/sheet';
import type { mapRules } from '../rules';
import { fogOn } from '../rules/fog';
import { isLifted } from '../rules/patches';
import { squareOn } from '../rules/square';
import { tracerOf } from '../tracing/picture-tracer';

/** In squares. A mark stands in its door's square, and this takes in the walls on both sides of that. */
const DOOR = 1.3;

const asFog = (ground: Polygon[]): Fog => ground.map(polygonGround).map(uncovering);

/** The covered stretch of corridor that runs into the middle of the door. One that only passes by is not its passage. */
function passageFrom(box: Box, tracer: Tracer | null, fog: Fog, aspect: number): Polygon[] {
  const [x, y] = middleOf(box);
  const runsIn = ({ left, top, right, bottom }: Box) =>
    right - left > (bottom - top) * aspect ? top < y && y < bottom : left < x && x < right;
  const starts = [0, -1, 1, -2, 2].flatMap((halves): Point[] => [
    [x + halves * (box.right - x), y],
    [x, y + halves * (box.bottom - y)],
  ]);
  for (const start of starts.filter((at) => !isUncovered(fog, aspect, at))) {
    const passage = tracer?.corridor(start);
    const bounds = passage && boxOfGround(polygonGround(passage), aspect);
    if (bounds && boxesMeet(bounds, box) && runsIn(bounds)) return [passage];
  }
  return [];
}

/** In pixels. An inset is saved with the game, so it is kept small. */
const INSET = { map: 2400, longest: 400 };

/** The GM's picture on the uncovered ground, and nowhere else. */
function insetOf(picture: HTMLImageElement, map: PaintedMap): Inset | undefined {
  const { fog, aspect } = map;
  const box = boundsOf(fog, aspect);
  if (!box) return undefined;
  const across = Math.min(
    INSET.map / 100,
    INSET.longest / Math.max(box.right - box.left, (box.bottom - box.top) * aspect),
  );
  const frame = frameFrom(box, across, across * aspect);
  const pen = newSheet(...inView([box.right, box.bottom], frame));
  paintMap(pen, map, picture, [], frame);
  return { box, address: pen.canvas.toDataURL('image/webp', 0.85) };
}

/** Shows the players a secret, and the passage behind it. */
export function findSecret({ game }: AppOf<typeof mapRules>, { map, picture, aspect }: Scene, patch: Patch): void {
  const session = game.session.value;
  const door = framing(asFog([[patch[0], patch[1]]]), aspect, 0, DOOR * squareOn(game.adventure, session, map));
  if (!door || typeof picture === 'string') return;
  const ground = [
    rectangle([door.left, door.top], [door.right, door.bottom]),
    ...passageFrom(door, tracerOf(picture, aspect), fogOn(session, map.id), aspect),
  ];
  // The passage may lead to another secret.
  const patches = (map.secretMarks ?? [])
    .map((mark) => mark.patch)
    .filter((other) => !patchesMeet(other, patch) && !isLifted(session, map.id, other));
  const keys = Object.values(map.printedKeys ?? {}).flat();
  const inset =
    map.playerImage === map.image ? undefined : insetOf(picture, { fog: asFog(ground), aspect, patches, keys });
  game.act({ type: 'findSecret', map: map.id, patch, ground, inset });
}
