import * as v from 'valibot';
import type { Notation } from '../../contract/dice';
import type { Ground } from '../../contract/ground';
import { characterId, tallyId } from '../../contract/ids';
import { areasOf, byId, entryTitle, withoutId } from '../../contract/lookup';
import { count, finite, listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { Context, Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { upsert } from '../../core/upsert';
import { rollAmount } from '../../dice/amount';
import { aboutArea, type AreaSession } from '../areas/rules';
import { logEvent } from '../log/rules';
import { isShown, paintGrounds, showArea, type Showing } from '../map/rules/fog';
import { movePartyTo, type MarkerSession } from '../map/rules/markers';
import { mapOf } from '../map/rules/pins';
import { forgetCreatures, type Creature, type MonsterSession } from '../monsters/trackers';

/** `hp` is the maximum. Wounds are kept with the trackers, so a new game heals them. */
export const character = v.object({
  id: count,
  name: v.string(),
  hp: v.nullable(count),
  ac: v.string(),
  /** What is added to their d20. */
  initiative: v.optional(finite),
});

export type Character = v.InferOutput<typeof character>;

/** In marching order. */
const play = { characters: listOf(character) };

export type PartySession = SessionWith<typeof play> & AreaSession & MonsterSession & MarkerSession;

export const characterCreature = (who: Character): Creature | null =>
  who.hp ? { id: characterId(who), name: who.name, written: who.hp } : null;

interface Entering extends Showing {
  /** The room stays covered, because the GM has yet to say what of it to show. */
  staysCovered?: boolean;
  /** The ground along the only way there from the last room. */
  passage?: Ground[];
}

/** It sends no boxed text: that takes a click of its own. */
function enterArea(before: PartySession, entering: Entering, context: Context): PartySession {
  const { area, staysCovered, passage = [] } = entering;
  const { adventure } = context;
  const map = mapOf(adventure, before.prep, area);
  const session = map && passage.length > 0 ? paintGrounds(before, map, false, passage, adventure) : before;
  const entry = byId(areasOf(adventure), area);
  if (!entry) return before;
  const visited = session.visited.includes(area) ? session.visited : [...session.visited, area];
  const shown = staysCovered || isShown(session, area) ? session : showArea(session, entering, adventure);
  // Back in a room on another level, the players' map goes with the party.
  const shownMap = (isShown(shown, area) ? map?.id : undefined) ?? shown.shownMap;
  const next = movePartyTo(adventure, { ...shown, shownMap, visited, here: area }, area);
  if (session.here === area) return next;
  return logEvent(next, 'area-entered', `Entered ${entryTitle(entry)}`, context);
}

/** A character as typed. Dice for HP are rolled, and `hpLeft` is the 5 of `5/12`. */
export type TypedCharacter = Omit<Character, 'id' | 'hp'> & { hp: number | Notation | null; hpLeft?: number };

function putCharacter(session: PartySession, id: number, typed: TypedCharacter, { random }: Context): PartySession {
  const { name, ac, initiative, hpLeft } = typed;
  const hp = typed.hp ? rollAmount(typed.hp, 1, random) : null;
  const who = { id, name: name.trim(), hp, ac: ac.trim(), ...(initiative && { initiative }) };
  const characters = upsert(session.characters, who);
  if (!hp || hpLeft === undefined) return { ...session, characters };
  const wounds = { id: characterId(who), damage: Math.max(0, hp - hpLeft), over: 0, temp: Math.max(0, hpLeft - hp) };
  return { ...session, characters, trackers: upsert(session.trackers, wounds) };
}

const act = actsOn<PartySession>();

const acts = {
  enterArea: act<Entering>('enter room', enterArea, aboutArea),
  addCharacters: act<{ characters: TypedCharacter[] }>('add to the party', (session, { characters }, context) => {
    const last = Math.max(0, ...session.characters.map(({ id }) => id));
    return characters
      .filter(({ name }) => name.trim())
      .reduce((next, typed, i) => putCharacter(next, last + i + 1, typed, context), session);
  }),
  editCharacter: act<{ character: TypedCharacter & { id: number } }>(
    'change a character',
    (session, { character }, context) => {
      const old = byId(session.characters, character.id);
      return old
        ? putCharacter(session, old.id, { ...character, name: character.name.trim() || old.name }, context)
        : session;
    },
  ),
  moveCharacter: act<{ id: number; by: number }>('marching order', (session, { id, by }) => {
    const from = session.characters.findIndex((who) => who.id === id);
    const who = session.characters[from];
    if (!who || !session.characters[from + by]) return session;
    return { ...session, characters: session.characters.toSpliced(from, 1).toSpliced(from + by, 0, who) };
  }),
  removeCharacter: act<{ id: number }>('remove a character', (session, { id }) => {
    const who = byId(session.characters, id);
    if (!who) return session;
    // The id may be given out again, and a newcomer must inherit nothing.
    const isTheirs = (one: string) => one === characterId(who) || one.startsWith(tallyId(characterId(who), ''));
    return forgetCreatures({ ...session, characters: withoutId(session.characters, id) }, isTheirs);
  }),
};

export const partyRules = { play, acts, keptOnReset: ['characters'] } satisfies Rules<PartySession>;
