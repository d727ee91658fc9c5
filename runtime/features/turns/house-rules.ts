import type { Adventure, LocalWandering, Rules } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { upsert } from '../../core/upsert';
import { withPrep } from '../../core/with-prep';
import { isPutAway } from '../system/rules';
import { act, type TurnSession } from './state';

type HouseRules = TurnSession['prep']['houseRules'];

/** Stands for the whole adventure, where an area's or a level's id would. */
export const EVERYWHERE = '';

/** Four hours. */
export const TURNS_IN_WATCH = 24;

/** A table that a rebuild has removed gives way to the file's. */
const stillThere = (adventure: Adventure, id: string | null | undefined, otherwise: string | null): string | null =>
  id === null || (id !== undefined && byId(adventure.tables, id)) ? id : otherwise;

/** A system with no use for turns keeps them out of the way, though never a light that burns. */
export const areTurnsAway = (session: TurnSession): boolean =>
  isPutAway(session, 'turns') && session.lights.length === 0;

export function rulesOf(adventure: Adventure, session: TurnSession) {
  const { houseRules } = session.prep;
  return {
    lights: houseRules.lights ?? adventure.rules.lights,
    restEvery: areTurnsAway(session) ? 0 : (houseRules.restEvery ?? adventure.rules.restEvery),
    reactions: stillThere(adventure, houseRules.reactions, adventure.reactions),
  };
}

/** The ids of all that an entry lies in, widest first. */
export function placesRound(adventure: Adventure, id: string | null): string[] {
  const entry = byId(adventure.entries, id);
  return [EVERYWHERE, ...(entry?.kind === 'area' && entry.under ? [entry.under] : []), ...(entry ? [entry.id] : [])];
}

/** An area's word wins over its level's, and in each place the GM's wins over the file's. */
export function wanderingIn(adventure: Adventure, { prep }: TurnSession, place: string | null): Rules['wandering'] {
  const rules = placesRound(adventure, place)
    .flatMap((id) => [byId(adventure.localWandering, id), byId(prep.houseRules.wandering ?? [], id)])
    .reduce<Rules['wandering']>(
      (wider, own) => ({ ...wider, ...own, table: stillThere(adventure, own?.table, wider.table) }),
      adventure.rules.wandering,
    );
  return prep.houseRules.isByWatch ? { ...rules, every: TURNS_IN_WATCH } : rules;
}

export const withHouseRules = (session: TurnSession, change: HouseRules): TurnSession =>
  withPrep(session, { houseRules: { ...session.prep.houseRules, ...change } });

export function withWandering(session: TurnSession, place: string, change: Omit<LocalWandering, 'id'>): TurnSession {
  const { wandering = [] } = session.prep.houseRules;
  return withHouseRules(session, { wandering: upsert(wandering, { ...byId(wandering, place), ...change, id: place }) });
}

export const houseRuleActs = {
  setRules: act<{ rules: Omit<HouseRules, 'followed' | 'wandering'> }>('change rules', (session, { rules }) =>
    withHouseRules(session, rules),
  ),
  setWandering: act<{ place: string; rules: Omit<LocalWandering, 'id'> }>(
    'change wandering',
    (session, { place, rules }) =>
      withWandering('every' in rules ? withHouseRules(session, { isByWatch: false }) : session, place, rules),
  ),
  dropHouseRules: act('rules as written', (session) => withPrep(session, { houseRules: {} })),
};
