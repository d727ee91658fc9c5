import * as v from 'valibot';
import { actsOn } from '../../core/act';
import type { Context, Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { labelOf, rollTyped, type TypedDice } from '../../dice/typed-dice';
import { withRoll, type DiceSession } from '../dice/rules';
import type { ExportSession } from '../export/rules';
import type { TokenSession } from '../tokens/state';

export const MOVING = ['never', 'turn', 'always'] as const;

const play = {
  /** When players may move their own tokens. */
  playersMove: v.optional(v.picklist(MOVING), 'never'),
};

export type DeviceSession = SessionWith<typeof play> & DiceSession & ExportSession & TokenSession;

const PLAYER_ROLLED = 'player-rolled';
const ROLLS_LISTED = 8;

function rollForPlayer(session: DeviceSession, { who, dice }: { who: string; dice: TypedDice }, context: Context) {
  // Everyone sees which dice they were.
  const label = `${who}: ${labelOf(dice)}`;
  const next = withRoll(session, label, rollTyped(dice, context.random), context, `${label} →`);
  const added = next.log.slice(session.log.length).map((entry) => ({ ...entry, event: PLAYER_ROLLED }));
  return { ...next, log: [...session.log, ...added] };
}

/** Latest first. No other entry of the log is for the players. */
export const playerRolls = ({ log }: DeviceSession): string[] =>
  log
    .filter(({ event }) => event === PLAYER_ROLLED)
    .slice(-ROLLS_LISTED)
    .map(({ text }) => text)
    .reverse();

const act = actsOn<DeviceSession>();

export const deviceRules = {
  play,
  acts: {
    rollForPlayer: act('a player’s roll', rollForPlayer),
    letPlayersMove: act<{ when: (typeof MOVING)[number] }>(
      'let players move',
      (session, { when }) => ({ ...session, playersMove: when }),
      { isNoStep: true, outlastsUndo: true },
    ),
  },
  keptOnReset: ['playersMove'],
  isPlayed: () => false,
} satisfies Rules<DeviceSession>;
