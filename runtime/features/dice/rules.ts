import * as v from 'valibot';
import type { Notation } from '../../contract/dice';
import { withBoard } from '../../contract/player-view';
import { finite } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { Context, Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { rollDice, type Roll } from '../../dice/dice';
import { labelOf, rollTyped, type TypedDice } from '../../dice/typed-dice';
import { logRoll, type LogSession } from '../log/rules';

const lastRoll = v.object({
  total: finite,
  working: v.string(),
  isShown: v.optional(v.boolean()),
  by: v.optional(v.string()),
});

const play = { lastRoll: v.optional(v.nullable(lastRoll), null) };

export type DiceSession = SessionWith<typeof play> & LogSession;

/** `label` is for the log. With `by`, a name that the players may see, the roll is on their screen at once. */
export function withRoll<S extends DiceSession>(
  session: S,
  label: string,
  roll: Roll,
  context: Context,
  by?: string,
): S {
  const text = `${label} → ${roll.total}${roll.working && `  ${roll.working}`}`;
  return logRoll({ ...session, lastRoll: by ? { ...roll, by, isShown: true } : roll }, 'dice-rolled', text, context, {
    total: roll.total,
  });
}

const act = actsOn<DiceSession>();

export const diceRules = {
  play,
  acts: {
    rollDice: act<{ notation: Notation; label: string }>('roll', (session, { notation, label }, context) =>
      withRoll(session, label, rollDice(notation, context.random), context),
    ),
    rollTyped: act<{ dice: TypedDice }>('roll', (session, { dice }, context) =>
      withRoll(session, labelOf(dice), rollTyped(dice, context.random), context),
    ),
    toggleRollShown: act('show the roll', (session) => {
      const { lastRoll } = session;
      return lastRoll ? { ...session, lastRoll: { ...lastRoll, isShown: !lastRoll.isShown } } : session;
    }),
  },
  // Its label stays behind, since it names a creature or a room.
  players: (view, { lastRoll }) => (lastRoll?.isShown ? withBoard(view, { roll: lastRoll }) : view),
} satisfies Rules<DiceSession>;
