import * as v from 'valibot';
import { holds } from '../../contract/id-schemas';
import { count, finite, listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { SessionWith, StateOf } from '../../core/session';
import type { AreaSession } from '../areas/rules';
import type { SystemSession } from '../system/rules';
import type { TableSession } from '../tables/rules';
import type { TimerSession } from '../timer/rules';

const table = v.optional(v.nullable(v.string()));

const number = v.optional(count);

/** Only what the GM changed is kept, so that a rebuild can still change the rest. */
const houseRules = v.object({
  lights: v.optional(
    v.array(v.union([v.object({ name: v.string(), turns: count }), v.object({ name: v.string(), minutes: count })])),
  ),
  restEvery: number,
  reactions: table,
  /** Wandering checks come once a watch, everywhere. */
  isByWatch: v.optional(v.boolean()),
  /** The procedure of a turn or a round, wherever the party is. Null is none. */
  followed: v.optional(v.array(v.object({ id: v.string(), procedure: v.nullable(v.string()) }))),
  wandering: v.optional(v.array(v.object({ id: holds.area, table, chance: number, die: number, every: number }))),
});

export const houseRuleFields = {
  houseRules: v.optional(houseRules, {}),
  /** The GM has taken the table that is made of the adventure's own monsters. */
  hasOwnWandering: v.optional(v.boolean(), false),
};

const span = v.picklist(['turn', 'round']);

/** One way through a procedure: this turn's, or this round's. */
const pass = v.object({
  id: span,
  procedure: v.string(),
  /** The steps that fell due, by their place in the procedure. */
  due: v.array(count),
  /** A place in `due`, and past its end once the GM is done. */
  at: count,
  /** The totals of the dice in each step that has been reached. */
  rolled: v.array(v.array(finite)),
});

export type Pass = v.InferOutput<typeof pass>;

export const turnFields = { restedOn: v.optional(count, 0), passes: listOf(pass) };

export type TurnSession = SessionWith<typeof turnFields, StateOf<typeof houseRuleFields>> &
  AreaSession &
  SystemSession &
  TableSession &
  TimerSession;

export const act = actsOn<TurnSession>();
