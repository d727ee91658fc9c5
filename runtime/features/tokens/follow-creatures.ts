import { characterId, isPassingFoe } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import type { Context } from '../../core/rules';
import { isSameJson } from '../../core/same-json';
import { nameForPlayers } from '../fight/player-view';
import { fighters, type Fighter } from '../fight/state';
import { hitPoints, trackedCreatures } from '../monsters/trackers';
import type { Token, TokenSession } from './state';

export const describeFighter = (fighter: Fighter) => ({
  creature: fighter.id,
  name: fighter.name,
  alias: nameForPlayers(fighter),
  kind: fighter.foe?.kind ?? fighter.name,
  monster: fighter.foe?.monster ?? null,
  written: fighter.creature?.written ?? null,
  side: fighter.side,
});

export const isCharacter = ({ creature }: Token): boolean => !!creature?.startsWith('(party)/');

/** Undefined where nothing gives it HP. */
export const hitPointsOf = (session: TokenSession, { creature: id, written }: Token) =>
  id === null || written === null ? undefined : hitPoints(session, { id, written });

function withHealth(session: TokenSession, token: Token): Token {
  const { hp, max } = hitPointsOf(session, token) ?? { hp: 1, max: 1 };
  return { ...token, health: hp === 0 ? 'down' : hp * 2 <= max ? 'bloodied' : 'well' };
}

/** Gives nothing for a token that leaves the map. */
function follow(session: TokenSession, token: Token, fighter: Fighter | undefined): Token | [] {
  if (fighter) {
    const now = { ...token, ...describeFighter(fighter) };
    return fighter.hasLeft ? { ...now, health: 'fled' } : withHealth(session, now);
  }
  if (token.health === 'fled') return [];
  if (isCharacter(token)) {
    const who = session.characters.find((one) => characterId(one) === token.creature);
    return who ? withHealth(session, { ...token, name: who.name, alias: who.name, written: who.hp }) : [];
  }
  // The next fight gives a passing foe's id to another.
  return token.creature === null || isPassingFoe(token.creature)
    ? { ...token, creature: null }
    : withHealth(session, token);
}

/** Brings each token up to date with its creature. */
export function followCreatures(session: TokenSession): TokenSession {
  if (session.tokens.length === 0) return session;
  const all = fighters(session);
  const tokens = session.tokens.flatMap((token) => follow(session, token, byId(all, token.creature)));
  return isSameJson(tokens, session.tokens) ? session : { ...session, tokens };
}

/** A rebuild may change the HP of a creature whose fight is over. */
export function followText(session: TokenSession, { adventure }: Context): TokenSession {
  if (session.tokens.length === 0) return session;
  const creatures = trackedCreatures(session, adventure);
  const tokens = session.tokens.map((token) => ({
    ...token,
    written: byId(creatures, token.creature)?.written ?? token.written,
  }));
  return followCreatures({ ...session, tokens });
}
