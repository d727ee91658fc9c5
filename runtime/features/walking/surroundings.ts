import type { GameMap, Point } from '../../contract/adventure';
import type { AreaId, MapId } from '../../contract/ids';
import { Watched } from '../../core/watched';
import { polygonGround } from '../../geometry/ground';
import type { AppOf } from '../../ui/app';
import { perApp } from '../../ui/per-app';
import { isShown } from '../map/rules/fog';
import { groundOf, mapAspect } from '../map/rules/ground';
import { isLifted, patchesOn } from '../map/rules/patches';
import { pinsOn } from '../map/rules/pins';
import { squareOn } from '../map/rules/square';
import { tracerOf } from '../map/tracing/picture-tracer';
import { waitingOutline } from '../map/tracing/proposals';
import { buildPlan } from './build-plan';
import type { AreaGround, FloorPlan } from './floor-plan';
import { openDoorsOn, sightReach, walkingRules } from './rules';
import { Sight } from './sight';
import { Walk } from './walk';

export type WalkingApp = AppOf<typeof walkingRules>;

export const walkingOf = perApp(() => ({
  /** The players' pictures that have loaded, by map. Walls are traced on these, which show no secret door. */
  pictures: new Map<MapId, HTMLImageElement>(),
  /** Where the party is in the middle of a drag. */
  carried: new Watched<Point | null>(null),
  /** What the last walk has led to. It stands for as long as the party stays at `party`. */
  offer: new Watched<{ party: Point; area?: AreaId | undefined; wall?: Point | undefined } | null>(null),
}));

/** The map as the party finds it from this point. Null while its walls can't be known, as its picture hasn't loaded. */
export function planFrom(app: WalkingApp, map: GameMap, at: Point, opening?: Point): FloorPlan | null {
  const { adventure } = app.game;
  const session = app.game.session.value;
  const aspect = mapAspect(adventure, map);
  const picture = walkingOf(app).pictures.get(map.id);
  const isExact = !!map.walls?.length;
  if (!isExact && !picture) return null;
  const pins = pinsOn(adventure, session.prep, map);
  const areas = [...pins.keys()].map((id): AreaGround => {
    const doubtful = waitingOutline(app, id)?.outline.map(polygonGround);
    return { id, grounds: doubtful ?? groundOf(adventure, session.prep, map, id) };
  });
  return buildPlan({
    map,
    aspect,
    areas,
    square: squareOn(adventure, session, map),
    traced: (!isExact && picture && tracerOf(picture, aspect)?.walls(at, [...pins.values()])) || null,
    patches: patchesOn(session, map),
    found: (map.secretMarks ?? []).flatMap(({ kind, patch }) =>
      kind === 'door' && isLifted(session, map.id, patch) ? [patch] : [],
    ),
    opened: [...openDoorsOn(session, map.id), ...(opening ? [opening] : [])],
  });
}

export function startWalk({ game }: WalkingApp, plan: FloorPlan, from: Point): Walk {
  const session = game.session.value;
  const sight = new Sight(plan, (area) => isShown(session, area));
  return new Walk(plan, sight, from, sightReach(session, Date.now()));
}
