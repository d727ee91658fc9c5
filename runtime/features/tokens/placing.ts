import type { Adventure, GameMap, Point } from '../../contract/adventure';
import type { Fog } from '../../contract/ground';
import type { AreaId, MapId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import type { Context } from '../../core/rules';
import { isUncovered, polygonGround, uncovering } from '../../geometry/ground';
import { isOnMap, rotated, roundedOnMap } from '../../geometry/point';
import { rectangle } from '../../geometry/polygon';
import { fighters } from '../fight/state';
import { fogOn } from '../map/rules/fog';
import { groundOf, mapAspect } from '../map/rules/ground';
import { PARTY } from '../map/rules/markers';
import { pinsOn } from '../map/rules/pins';
import { onMap } from '../map/rules/state';
import { withinWalls } from '../map/rules/walled-room';
import { Squares } from '../map/squares';
import { describeFighter, isCharacter } from './follow-creatures';
import { widthOf, type Token, type TokenSession } from './state';

/** In squares: how far from the middle a free place is looked for, and how far from it each side forms up. */
const REACH = 12;
const APART = { party: 3, foes: -1.5 };
/** What counts against a square, as so many squares of distance. The first outweighs the rest, and so on. */
const FAULT = { offMap: 8000, outOfRoom: 4000, outOfSight: 2000, covered: 1000, byWall: 500 };

const STEPS = Array.from({ length: 2 * REACH + 1 }, (_, i) => i - REACH);

export interface Placing {
  map: MapId;
  /** The room, where it is on this map. Without one, they stand round `at`. */
  area?: AreaId | undefined;
  at: Point;
}

const roomOf = ({ prep }: TokenSession, map: GameMap, area: AreaId | undefined, adventure: Adventure): Fog =>
  (area === undefined ? [] : groundOf(adventure, prep, map, area)).map(uncovering);

/** Stands these tokens on free squares. Where the sides face each other, the party is towards the room that it came from. */
function standTokens(session: TokenSession, arriving: Token[], placing: Placing, adventure: Adventure): TokenSession {
  const map = byId(adventure.maps, placing.map);
  if (!map || arriving.length === 0) return session;
  const aspect = mapAspect(adventure, map);
  const squares = Squares.orUsual(adventure, session.prep, map);
  const pins = pinsOn(adventure, session.prep, map);
  const middle = pins.get(placing.area ?? '') ?? placing.at;
  const room = roomOf(session, map, placing.area, adventure);
  const points = withinWalls(map, middle, 2 * REACH * squares.step[0], aspect);
  const sight: Fog = points ? [uncovering(polygonGround(points))] : [];
  const fog = fogOn(session, map.id);
  const isOff = (ground: Fog, at: Point) => ground.length > 0 && !isUncovered(ground, aspect, at);
  const lastPin = pins.get(session.visited.findLast((id) => id !== placing.area) ?? '');
  const [right, down] = lastPin ? squares.between(middle, lastPin) : [0, 1];
  const bearing = Math.atan2(down, right);

  function rateSquares(wide: number) {
    const inset = wide / 2 - 0.2;
    const first = squares.snap(middle, wide);
    return STEPS.flatMap((y) => STEPS.map((x) => squares.shift(first, [x, y]))).map((at) => {
      const corners = rectangle([-inset, -inset], [inset, inset]).map((corner) => squares.shift(at, corner));
      const fault =
        FAULT.offMap * +!corners.every(isOnMap) +
        FAULT.outOfRoom * +isOff(room, at) +
        FAULT.outOfSight * +(room.length === 0 && isOff(sight, at)) +
        FAULT.covered * +isOff(fog, at) +
        FAULT.byWall * +corners.some((corner) => isOff(room.length > 0 ? room : sight, corner));
      return { at, fault };
    });
  }

  const tokens = session.tokens.filter(({ id }) => !byId(arriving, id));
  // A token on a pin would hide it.
  const taken = [
    ...[...pins.values()].map((at) => ({ at, wide: 0 })),
    ...onMap(session.markers, map.id).flatMap(({ id, at }) => (id !== PARTY ? { at, wide: 0 } : [])),
    ...onMap(tokens, map.id).map((token) => ({ at: token.at, wide: widthOf(token, adventure) })),
  ];
  const rated = new Map<number, ReturnType<typeof rateSquares>>();
  for (const token of arriving.toSorted((a, b) => widthOf(b, adventure) - widthOf(a, adventure))) {
    const wide = widthOf(token, adventure);
    const choices = rated.get(wide) ?? rateSquares(wide);
    rated.set(wide, choices);
    const away = session.fight ? APART[token.side] : 0;
    const rally = squares.shift(middle, rotated([away, 0], bearing));
    const free = choices
      .map(({ at, fault }) => ({ at, cost: fault + Math.hypot(...squares.between(at, rally)) }))
      .sort((a, b) => a.cost - b.cost)
      .find(({ at }) =>
        taken.every((other) =>
          squares.between(at, other.at).some((gap) => Math.abs(gap) > (wide + other.wide) / 2 - 0.01),
        ),
      );
    const at = asSaved(free?.at ?? middle);
    taken.push({ at, wide });
    tokens.push({ ...token, map: map.id, at });
  }
  return { ...session, tokens };
}

export const asSaved = (at: Point): Point => roundedOnMap(at, 3);

/** Places those in the fight who are not on this map. The first time, it also fetches any who stand outside the room. */
export function placeFighters(session: TokenSession, placing: Placing, { adventure, random }: Context): TokenSession {
  const map = byId(adventure.maps, placing.map);
  if (!map) return session;
  const all = fighters(session).filter(({ hasLeft }) => !hasLeft);
  const tokenOf = (id: string) => session.tokens.find(({ creature }) => creature === id);
  const isFirst = all.every(({ id, foe }) => !foe || tokenOf(id)?.map !== map.id);
  const room = isFirst ? roomOf(session, map, placing.area, adventure) : [];
  const isInPlace = (token: Token) =>
    token.map === map.id && (room.length === 0 || isUncovered(room, mapAspect(adventure, map), token.at));
  const ids = new Set(session.tokens.map(({ id }) => id));
  function newId(): string {
    let id = Math.floor(random() * 2 ** 32).toString(36);
    while (ids.has(id)) id += '0';
    ids.add(id);
    return id;
  }
  const arriving = all.flatMap((fighter): Token | [] => {
    const old = tokenOf(fighter.id);
    if (old) return isInPlace(old) ? [] : old;
    return { id: newId(), map: map.id, at: placing.at, isHidden: false, health: 'well', ...describeFighter(fighter) };
  });
  return standTokens(session, arriving, placing, adventure);
}

/** Between fights, the characters' tokens go where the party's marker goes. */
export function followParty(before: TokenSession, after: TokenSession, context: Context): TokenSession {
  const party = byId(after.markers, PARTY);
  const was = byId(before.markers, PARTY);
  if (after.fight || !party || (party.map === was?.map && party.at === was.at)) return after;
  return standTokens(after, after.tokens.filter(isCharacter), party, context.adventure);
}
