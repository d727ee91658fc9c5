import type { Point } from '../../contract/adventure';
import type { AreaId, MapId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import { actsOn } from '../../core/act';
import type { Followed, Rebuild } from '../../core/rebuild/follow';
import type { Context, Rules } from '../../core/rules';
import { isSameJson } from '../../core/same-json';
import { aboutArea } from '../areas/rules';
import { movePartyTo, placeMarker } from '../map/rules/markers';
import { Squares } from '../map/squares';
import { followCreatures, followText } from './follow-creatures';
import { asSaved, followParty, placeFighters, type Placing } from './placing';
import { markerId, tokenFields, widthOf, type TokenSession } from './state';
import { addTokens } from './view';

/** A marker on a pin of a map's old picture goes to that pin on the new one, once the room is shown there. */
function followPins(session: TokenSession, { play }: Rebuild): Followed<TokenSession> {
  const markers = session.markers.map((marker) => {
    const old = byId(play?.maps.maps ?? [], marker.map);
    const now = byId(play?.maps.maps ?? [], byId(session.earlierPictures, marker.map)?.map);
    const area = old?.pins.find(({ at }) => isSameJson(at, marker.at))?.area;
    const pin =
      session.fog.some((mark) => mark.area === area && mark.map === now?.id) &&
      now?.pins.find((one) => one.area === area);
    return now && pin ? { ...marker, map: now.id, at: pin.at } : marker;
  });
  return { session: { ...session, markers }, doubts: [] };
}

interface Move {
  id: string;
  at: Point;
}

/** Each snaps to its map's grid, if it has one. */
function moveTokens(session: TokenSession, { moves }: { moves: Move[] }, { adventure }: Context): TokenSession {
  function move<One extends { map: MapId; at: Point }>(one: One, id: string, wide: number): One {
    const to = byId(moves, id)?.at;
    const map = byId(adventure.maps, one.map);
    if (!map || !to?.every(Number.isFinite)) return one;
    return { ...one, at: asSaved(Squares.on(adventure, session.prep, map)?.snap(asSaved(to), wide) ?? to) };
  }
  return {
    ...session,
    markers: session.markers.map((marker) => move(marker, markerId(marker.id), 1)),
    tokens: session.tokens.map((token) => move(token, token.id, widthOf(token, adventure))),
  };
}

const act = actsOn<TokenSession>();

const acts = {
  placeMarker: act<{ marker: string; map: MapId; at: Point }>('marker', (session, { marker, map, at }) =>
    placeMarker(session, marker, map, at),
  ),
  moveParty: act<{ area: AreaId }>(
    'move party',
    (session, { area }, { adventure }) => movePartyTo(adventure, session, area),
    aboutArea,
  ),
  placeTokens: act<Placing>('place on map', placeFighters),
  moveTokens: act('move tokens', moveTokens),
  hideTokens: act<{ ids: string[]; on: boolean }>('hide tokens', (session, { ids, on }) => ({
    ...session,
    markers: session.markers.map((one) => (ids.includes(markerId(one.id)) ? { ...one, isHidden: on } : one)),
    tokens: session.tokens.map((one) => (ids.includes(one.id) ? { ...one, isHidden: on } : one)),
  })),
  removeTokens: act<{ ids: string[] }>('remove tokens', (session, { ids }) => ({
    ...session,
    markers: session.markers.filter(({ id }) => !ids.includes(markerId(id))),
    tokens: session.tokens.filter(({ id }) => !ids.includes(id)),
  })),
  drawGrid: act<{ on: boolean }>('draw the grid', (session, { on }) => ({ ...session, isGridDrawn: on })),
};

export const tokenRules = {
  play: tokenFields,
  acts,
  afterRebuild: followPins,
  settle: followText,
  afterAct: (before, after, _, context) => followCreatures(followParty(before, after, context)),
  players: addTokens,
} satisfies Rules<TokenSession>;
