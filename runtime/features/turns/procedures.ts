import type { Adventure, Procedure } from '../../contract/adventure';
import { byId, withoutId } from '../../contract/lookup';
import type { Context } from '../../core/rules';
import { upsert } from '../../core/upsert';
import { rollDice } from '../../dice/dice';
import { logRoll } from '../log/rules';
import { rollOnTable } from '../tables/rules';
import { EVERYWHERE, placesRound, withHouseRules } from './house-rules';
import { act, type Pass, type TurnSession } from './state';

type Span = Procedure['each'];

export const chosenProcedure = ({ prep }: TurnSession, each: Span) => byId(prep.houseRules.followed ?? [], each);

/** The GM's choice; else the one written in the party's area or level; else the first that may be used anywhere. */
function procedureFor(adventure: Adventure, session: TurnSession, each: Span, place: string | null) {
  const procedures = adventure.procedures.filter((procedure) => procedure.each === each);
  const choice = chosenProcedure(session, each);
  if (choice?.procedure === null) return undefined;
  const near = placesRound(adventure, place).map((id) =>
    procedures.find((procedure) => (procedure.place ?? EVERYWHERE) === id),
  );
  return byId(procedures, choice?.procedure) ?? near.findLast(Boolean) ?? procedures.find(({ isLocal }) => !isLocal);
}

/** Rolls what a step calls for, the first time that it is reached. */
function reach<S extends TurnSession>(session: S, pass: Pass, context: Context): S {
  const procedure = byId(context.adventure.procedures, pass.procedure);
  const step = procedure?.steps[pass.due[pass.at] ?? -1];
  if (!step || pass.at < pass.rolled.length) return { ...session, passes: upsert(session.passes, pass) };
  const totals: number[] = [];
  let next = session;
  for (const piece of step.pieces) {
    if (typeof piece === 'string' || !piece.isRolled) continue;
    if (piece.type === 'table') next = rollOnTable(next, piece.table, context);
    else {
      const { total } = rollDice(piece.notation, context.random);
      totals.push(total);
      const text = `${procedure.name}, step ${pass.at + 1}: ${piece.text} → ${total}`;
      next = logRoll(next, 'step-rolled', text, context, { procedure: procedure.id, total });
    }
  }
  return { ...next, passes: upsert(next.passes, { ...pass, rolled: [...pass.rolled, totals] }) };
}

export const endProcedure = <S extends TurnSession>(session: S, each: Span): S =>
  byId(session.passes, each) ? { ...session, passes: withoutId(session.passes, each) } : session;

/** Opens a turn's or a round's steps. An "every n" step that the GM never came to stays due. */
export function beginProcedure<S extends TurnSession>(
  session: S,
  each: Span,
  number: number,
  place: string | null,
  context: Context,
): S {
  const procedure = procedureFor(context.adventure, session, each, place);
  const last = byId(session.passes, each);
  const owed = last && last.procedure === procedure?.id ? last.due.slice(last.rolled.length) : [];
  const due = procedure?.steps.flatMap(({ every }, i) => (number % every === 0 || owed.includes(i) ? i : []));
  if (!procedure || !due?.length) return endProcedure(session, each);
  return reach(session, { id: each, procedure: procedure.id, due, at: 0, rolled: [] }, context);
}

const stepping = (name: string, by: 1 | -1) =>
  act<{ each: Span }>(name, (session, { each }, context) => {
    const pass = byId(session.passes, each);
    const at = (pass?.at ?? 0) + by;
    return pass && at >= 0 && at <= pass.due.length ? reach(session, { ...pass, at }, context) : session;
  });

export const procedureActs = {
  nextStep: stepping('next step', 1),
  stepBack: stepping('previous step', -1),
  /** With no procedure given, the choice goes by place again. */
  followProcedure: act<{ each: Span; procedure?: string | null }>(
    'choose procedure',
    (session, { each, procedure }) => {
      const others = withoutId(session.prep.houseRules.followed ?? [], each);
      const followed = procedure === undefined ? others : [...others, { id: each, procedure }];
      const next = withHouseRules(session, { followed });
      return procedure === null ? endProcedure(next, each) : next;
    },
  ),
};
