import { byId } from '../../contract/lookup';
import { fighters, withStanding, type FightSession } from './state';

/** Those who have joined bring the conditions that an earlier fight left on them. */
export function takeUpLasting(session: FightSession): FightSession {
  const present = fighters(session);
  const brought = session.lasting.filter(({ id }) => byId(present, id));
  return brought.reduce<FightSession>(
    (next, { id, conditions }) =>
      withStanding(next, id, { conditions: conditions.map((name) => ({ name, rounds: null, isFresh: false })) }),
    { ...session, lasting: session.lasting.filter((one) => !brought.includes(one)) },
  );
}

/** What outlasts the fight: conditions that count no rounds, and that a monster has fled. */
export const lastingAfter = (session: FightSession): FightSession['lasting'] => [
  ...session.lasting,
  ...fighters(session).flatMap(({ id, foe, hasLeft, isOut, conditions }) => {
    const names = foe && isOut ? [] : conditions.flatMap(({ name, rounds }) => (rounds === null ? name : []));
    const hasFled = !!foe && hasLeft;
    return hasFled || names.length > 0 ? { id, conditions: names, hasFled } : [];
  }),
];
