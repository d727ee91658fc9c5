import type { Adventure, GameMap, Point } from '../../contract/adventure';
import type { Box, Fog } from '../../contract/ground';
import { byId, isPerson } from '../../contract/lookup';
import { withBoard, type MapView, type PlayerView, type TokenView } from '../../contract/player-view';
import { framing, isUncovered, uncovering } from '../../geometry/ground';
import { divided, times } from '../../geometry/point';
import { actingPlace } from '../fight/order';
import { fighters } from '../fight/state';
import { fogOn } from '../map/rules/fog';
import { PARTY } from '../map/rules/markers';
import { Squares } from '../map/squares';
import { portraitOf } from '../people/portrait';
import { isCharacter } from './follow-creatures';
import { isGridDrawn, widthOf, type Token, type TokenSession } from './state';

function portraitFor({ monster, kind }: Token, adventure: Adventure): string | null {
  const person = adventure.entries.find((entry) => isPerson(entry) && entry.name.toLowerCase() === kind.toLowerCase());
  const picture = (person && portraitOf(person, adventure)) ?? byId(adventure.monsters, monster)?.art;
  return picture && !picture.isMap ? picture.media : null;
}

/** Those in the fight keep their labels, and a namesake from an earlier fight gets a prime. */
export function viewTokens(
  tokens: Token[],
  by: 'name' | 'alias',
  map: GameMap,
  session: TokenSession,
  adventure: Adventure,
): TokenView[] {
  const [square] = Squares.orUsual(adventure, session.prep, map).step;
  const fighting = fighters(session);
  const acting = actingPlace(session)?.fighters ?? [];
  const labels = new Set<string>();
  const rank = ({ creature }: Token) => (byId(fighting, creature) ? 0 : 1);
  return tokens
    .toSorted((a, b) => rank(a) - rank(b))
    .map((token) => {
      const { id, at, side, health } = token;
      let label = token[by];
      while (labels.has(label)) label += '′';
      labels.add(label);
      // A picture, and its file's name, would tell what a foe is.
      const isKnown = by === 'name' || token.alias.replace(/ \d+$/, '') === token.kind;
      return {
        id,
        label,
        at,
        size: square * widthOf(token, adventure),
        side,
        health: health === 'fled' ? 'well' : health,
        isActing: health !== 'down' && !!byId(acting, token.creature),
        portrait: isKnown ? portraitFor(token, adventure) : null,
      };
    });
}

/** In squares: the most that a television shows with tokens still readable, the least to frame, and the ground left round them. */
const FRAME = { across: 30, down: 17, least: 10, margin: 1 };
/** Outside a room, the frame moves by so many squares at a time. */
const BLOCK = 4;

/** The ground that these tokens fight on: the rooms that they stand in, so that it stays put as they move. */
export function fightingGround(tokens: Token[], map: GameMap, session: TokenSession, adventure: Adventure): Box | null {
  const { step } = Squares.orUsual(adventure, session.prep, map);
  const [across, down] = step;
  const aspect = across / down;
  const all = fighters(session);
  const fog = fogOn(session, map.id).filter(({ area }) => area !== undefined);
  const grounds = tokens.flatMap(({ creature, at }): Fog => {
    if (!byId(all, creature)) return [];
    const room = fog.find((mark) => isUncovered([mark], aspect, at));
    const blockSize = times(step, [BLOCK, BLOCK]);
    const block = times(divided(at, blockSize).map(Math.round) as Point, blockSize);
    return [room ?? uncovering({ kind: 'stroke', points: [block], radius: blockSize[0] })];
  });
  return framing(grounds, aspect, FRAME.margin * across, FRAME.least * across);
}

/** Whether tokens would be too small to read with all this on the screen. */
const isTooWide = ({ left, top, right, bottom }: Box, { step }: Squares) =>
  right - left > FRAME.across * step[0] || bottom - top > FRAME.down * step[1];

/** A hidden foe is not in the order that the players see either. */
function withoutHidden(view: PlayerView, session: TokenSession): PlayerView {
  const fight = view.board?.fight;
  if (!fight) return view;
  const foes = session.fight?.foes ?? [];
  const hidden = session.tokens.flatMap(({ creature, isHidden, alias }) =>
    isHidden && byId(foes, creature) ? alias : [],
  );
  const order = fight.order
    .filter(({ name }) => !hidden.includes(name))
    .map((place) => ({ ...place, members: place.members.filter((name) => !hidden.includes(name)) }));
  return withBoard(view, { fight: { ...fight, order } });
}

/** What is hidden, or stands on covered ground, is not in the view at all, and has no say in how it is framed. */
export function addTokens(whole: PlayerView, session: TokenSession, adventure: Adventure): PlayerView {
  const view = withoutHidden(whole, session);
  const map = byId(adventure.maps, session.shownMap);
  if (!view.map || !map) return view;
  const { fog, aspect, box } = view.map;
  const isSeen = (one: TokenSession['markers'][number]) =>
    one.map === map.id && !one.isHidden && isUncovered(fog, aspect, one.at);
  const seen = session.tokens.filter((token) => isSeen(token) && token.health !== 'fled');
  const squares = Squares.on(adventure, session.prep, map);
  const added: Partial<MapView> = {
    markers: session.markers
      .filter((marker) => isSeen(marker) && !(marker.id === PARTY && seen.some(isCharacter)))
      .map(({ id, at }) => ({ label: id, at })),
    tokens: viewTokens(seen, 'alias', map, session, adventure),
    box:
      (session.camera.mode === 'fit' &&
        isTooWide(box, Squares.orUsual(adventure, session.prep, map)) &&
        fightingGround(seen, map, session, adventure)) ||
      box,
    ...(squares && { grid: { step: squares.step, origin: squares.origin, isDrawn: isGridDrawn(session) } }),
  };
  return { ...view, map: { ...view.map, ...added } };
}
