import * as v from 'valibot';
import type { Point } from '../../contract/adventure';
import type { Ground } from '../../contract/ground';
import type { MapId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import { count, listOf, point } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { Context, Rules } from '../../core/rules';
import type { SessionWith, StateOf } from '../../core/session';
import { leftOf, type LightSession } from '../lights/state';
import { paintGrounds } from '../map/rules/fog';
import { holds } from '../../contract/id-schemas';
import type { PartySession } from '../party/rules';
import { PARTY, placeMarker } from '../map/rules/markers';
import { isSamePlace } from './build-plan';

const play = {
  /** Each is the middle of one of the map's doors, or a place where the GM has opened a way through a wall. */
  openDoors: listOf(v.object({ map: holds.map, at: point })),
};

const preparation = {
  /** How far the party's light reaches, in squares. A torch's 30 feet is the usual. */
  lightReach: v.optional(count, 6),
};

export type WalkingSession = SessionWith<typeof play, StateOf<typeof preparation>> & LightSession & PartySession;

/** A party whose lights are all out feels its way. One that keeps no track of lights is taken to have some. */
export function sightReach({ lights, prep }: WalkingSession, now: number): number {
  const carried = lights.filter(({ isEffect }) => !isEffect);
  const isDark = carried.length > 0 && !carried.some((light) => light.lit && leftOf(light, now) > 0);
  return isDark ? 1 : prep.lightReach;
}

export const openDoorsOn = ({ openDoors }: WalkingSession, map: MapId): Point[] =>
  openDoors.flatMap((door) => (door.map === map ? [door.at] : []));

/** What the party sees is worked out beforehand, as it may take the picture's pixels. */
interface Seeing {
  map: MapId;
  at: Point;
  seen: Ground[];
}

function uncover(session: WalkingSession, { map, seen }: Seeing, { adventure }: Context): WalkingSession {
  const onMap = byId(adventure.maps, map);
  return onMap && seen.length > 0 ? paintGrounds(session, onMap, false, seen, adventure) : session;
}

const act = actsOn<WalkingSession>();

export const walkingRules = {
  play,
  preparation,
  acts: {
    walk: act<Seeing>('walk', (session, seeing, context) =>
      placeMarker(uncover(session, seeing, context), PARTY, seeing.map, seeing.at),
    ),
    toggleDoor: act<Seeing>('door', (session, seeing, context) => {
      const { map, at } = seeing;
      const others = session.openDoors.filter((door) => door.map !== map || !isSamePlace(door.at, at));
      if (others.length < session.openDoors.length) return { ...session, openDoors: others };
      return uncover({ ...session, openDoors: [...others, { map, at }] }, seeing, context);
    }),
    setLightReach: act<{ squares: number }>('reach of the light', (session, { squares }) => ({
      ...session,
      prep: { ...session.prep, lightReach: Math.max(1, Math.round(squares)) },
    })),
  },
} satisfies Rules<WalkingSession>;
