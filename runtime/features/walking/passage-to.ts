import type { Ground } from '../../contract/ground';
import type { AreaId } from '../../contract/ids';
import { isSameJson } from '../../core/same-json';
import { distance } from '../../geometry/point';
import { fogOn, isShown } from '../map/rules/fog';
import { groundOf } from '../map/rules/ground';
import { exposesSecrets } from '../map/rules/patches';
import { mapOf, pinsOn } from '../map/rules/pins';
import { shapesOf } from '../map/rules/shapes';
import { passageBetween } from './passage';
import { planFrom, type WalkingApp } from './surroundings';

/** How many of the rooms that the party has seen are tried, nearest first, as the one that it came back through. */
const MOST_TRIED = 4;

/** The ground to uncover on the way to a room that the party enters. */
export function passageTo(app: WalkingApp, area: AreaId): Ground[] {
  const { adventure } = app.game;
  const session = app.game.session.value;
  const { here, prep } = session;
  const map = mapOf(adventure, prep, area);
  const pins = map && pinsOn(adventure, prep, map);
  const pin = pins?.get(area);
  if (!map || !pins || !pin || here === null || here === area || !pins.has(here)) return [];
  // Without an outline, nothing says where a room ends.
  const isOutlined = (id: AreaId) =>
    map.walls
      ? groundOf(adventure, prep, map, id).every(({ kind }) => kind === 'polygon')
      : shapesOf(prep, map, id).length > 0;
  const isStart = (id: AreaId) => id !== area && isShown(session, id) && isOutlined(id);
  const plan = isOutlined(area) && isStart(here) ? planFrom(app, map, pin) : null;
  if (!plan) return [];

  const fog = fogOn(session, map.id);
  const fresh = (passage: Ground[]) => passage.filter((ground) => !fog.some((mark) => isSameJson(mark.ground, ground)));
  const direct = passageBetween(plan, here, area);
  // The GM's own picture draws the secret passages too, and the party may never have found the one that fits.
  const drawsSecrets = plan.isTraced && exposesSecrets(map);
  if (direct.length > 0 || drawsSecrets || isShown(session, area)) return fresh(direct);
  const [only = [], ...others] = [...pins]
    .filter(([id]) => id !== here && isStart(id))
    .sort(([, a], [, b]) => distance(a, pin) - distance(b, pin))
    .slice(0, MOST_TRIED)
    .map(([id]) => passageBetween(plan, id, area))
    .filter((passage) => passage.length > 0);
  return others.length === 0 ? fresh(only) : [];
}
