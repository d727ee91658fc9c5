import type { Adventure, GameMap, Point } from '../../../contract/adventure';
import { byId } from '../../../contract/lookup';
import { isSameJson } from '../../../core/same-json';
import { upsert } from '../../../core/upsert';
import { boundsOf, boxesMeet, middleOf } from '../../../geometry/ground';
import type { Box } from '../../../contract/ground';
import { quarterTurned } from '../../../geometry/point';
import { Squares } from '../squares';
import { fogOn } from './fog';
import { framedBox } from './framing';
import { gridOf, pixelsOf } from './grid';
import { mapAspect } from './ground';
import { act, mapAct, type CameraMode, type MapSession } from './state';

/** Null where neither the GM nor the file has said. */
export function squaresAcross(adventure: Adventure, { prep }: MapSession, map: GameMap): number | null {
  const grid = gridOf(prep, map);
  return grid && pixelsOf(adventure, map)[0] / grid.size;
}

const withCamera = (session: MapSession, change: Partial<MapSession['camera']>): MapSession => ({
  ...session,
  camera: { ...session.camera, ...change },
});

const placed = (session: MapSession, id: string, box: Box) =>
  withCamera(session, { places: upsert(session.camera.places, { id, box }) });

/** Moves by whole squares only, so that the grid stays under the miniatures. */
function panned(
  adventure: Adventure,
  session: MapSession,
  steps: (middle: Point, squares: Squares) => Point,
): MapSession {
  const map = byId(adventure.maps, session.shownMap);
  const place = map && framedBox(adventure, session, map);
  const squares = map && Squares.on(adventure, session.prep, map);
  if (!place || !squares || session.camera.mode !== 'inch') return session;
  const middle = middleOf(place);
  const [x, y] = squares.shift(middle, steps(middle, squares).map(Math.round) as Point);
  const [width, height] = squares.step;
  const isNearMap = x > -width && x < 100 + width && y > -height && y < 100 + height;
  return isNearMap ? placed(session, map.id, { left: x, top: y, right: x, bottom: y }) : session;
}

export const cameraActs = {
  // Each mode starts from what the last one showed.
  setCamera: act<{ mode: CameraMode }>('players’ view', (session, { mode }, { adventure }) => {
    const places = adventure.maps.flatMap((map) => {
      const box = mode === 'hold' || mode === 'inch' ? framedBox(adventure, session, map) : null;
      return box ? [{ id: map.id, box }] : [];
    });
    return mode === session.camera.mode ? session : withCamera(session, { mode, places });
  }),
  turnScreen: act('rotate', (session) => withCamera(session, { turns: ([1, 2, 3, 0] as const)[session.camera.turns] })),
  /** While the GM looks at covered ground, the players stay where they were. */
  followView: mapAct<{ box: Box }>(
    'follow',
    (session, map, { box }, adventure) => {
      if (session.camera.mode !== 'follow' || !Object.values(box).every(Number.isFinite)) return session;
      if (isSameJson(box, byId(session.camera.places, map.id)?.box)) return session;
      const aspect = mapAspect(adventure, map);
      return fogOn(session, map.id).some((mark) => boxesMeet(boundsOf([mark], aspect), box))
        ? placed(session, map.id, box)
        : session;
    },
    { isNoStep: true },
  ),
  /** `by` is in squares, right and down as the players' screen has them. */
  panSquares: act<{ by: Point }>('pan', (session, { by }, { adventure }) =>
    panned(adventure, session, () => quarterTurned(by, 4 - session.camera.turns)),
  ),
  panTo: act<{ at: Point }>('pan', (session, { at }, { adventure }) =>
    panned(adventure, session, (middle, squares) => squares.between(middle, at)),
  ),
};
