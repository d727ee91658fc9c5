import * as v from 'valibot';
import { SYSTEMS, type GameSystem } from '../../contract/adventure';
import { listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import { isPlayed } from '../../core/new-game';
import type { Context, Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';

const system = v.object({
  name: v.picklist(SYSTEMS),
  /** By the GM, in play. */
  isChosen: v.boolean(),
  /** Whether it may put away the tools that it has no use for. */
  mayHide: v.boolean(),
});

const tool = v.picklist(['turns', 'fights']);

const play = {
  /** Null in a game that was begun without one, which keeps every tool and no system's defaults. */
  system: v.optional(v.nullable(system), null),
  askedFor: listOf(tool),
};

export type SystemSession = SessionWith<typeof play>;
type Tool = v.InferOutput<typeof tool>;

const UNUSED: Record<GameSystem, Tool[]> = { '5e': ['turns'], 'old-school': [], story: ['turns', 'fights'] };

export const isPutAway = ({ system, askedFor }: Omit<SystemSession, 'prep'>, tool: Tool): boolean =>
  !!system?.mayHide && UNUSED[system.name].includes(tool) && !askedFor.includes(tool);

export const askFor = <S extends SystemSession>(session: S, tool: Tool): S =>
  isPutAway(session, tool) ? { ...session, askedFor: [...session.askedFor, tool] } : session;

/** A game follows the adventure's system until it is played, or the GM chooses. */
function takeSystem(session: SystemSession, { adventure, rules }: Context): SystemSession {
  if (!adventure.system || session.system?.isChosen || isPlayed(session, rules)) return session;
  const { name, isInferred, hasKeyedHeadings } = adventure.system;
  // A guess must not hide what the author has plainly written for.
  const usesTurns =
    hasKeyedHeadings || adventure.rules.wandering.every > 0 || adventure.procedures.some(({ each }) => each === 'turn');
  return { ...session, system: { name, isChosen: false, mayHide: !isInferred || !usesTurns } };
}

const act = actsOn<SystemSession>();

export const systemRules = {
  play,
  acts: {
    setSystem: act<{ name: GameSystem }>('game system', (session, { name }) => ({
      ...session,
      system: { name, isChosen: true, mayHide: true },
      askedFor: [],
    })),
    askFor: act<{ tool: Tool }>('bring out a tool', (session, { tool }) => askFor(session, tool)),
  },
  keptOnReset: ['system', 'askedFor'],
  settle: takeSystem,
} satisfies Rules<SystemSession>;
