import type { Adventure } from '../../contract/adventure';
import type { Option, Table } from '../../contract/tables';
import { nodesIn } from '../../contract/nodes';
import { upsert } from '../../core/upsert';
import { withPrep } from '../../core/with-prep';
import { rollForNotice } from '../tables/rules';
import { EVERYWHERE, wanderingIn, withWandering } from './house-rules';
import { act, type TurnSession } from './state';

const TABLE = '/own-monsters';
const TITLE = 'Monsters of this place';
/** A creature that is only met alone is often a person or a boss, so those that come in bands wander more. */
const BAND_WEIGHT = 4;
const MOST_WANDERING = 12;
const USUAL_TURNS_BETWEEN = 2;

/** Each kind comes in any number up to that of its largest band in the text. */
function wanderers({ entries, monsters }: Adventure): Option[] {
  const mentions = entries.flatMap(({ prose }) => nodesIn(prose)).filter((node) => node.type === 'mention');
  return monsters.map(({ id, name, count, hp }) => {
    const bands = [{ count, hp }, ...mentions.filter(({ monster }) => monster === id)];
    // A count that is dice stands for a few.
    const sizes = bands.map((band) => Math.max(band.hp.length, typeof band.count === 'string' ? 4 : (band.count ?? 1)));
    const max = Math.min(MOST_WANDERING, Math.max(...sizes));
    const who = { type: 'monster', monster: id, text: name } as const;
    return max > 1
      ? { weight: BAND_WEIGHT, pieces: [{ type: 'range', min: 1, max }, ' × ', who] }
      : { weight: 1, pieces: [who] };
  });
}

export function withOwnWandering(adventure: Adventure, { hasOwnWandering }: TurnSession['prep']): Adventure {
  if (!hasOwnWandering || adventure.monsters.length === 0) return adventure;
  const table: Table = {
    kind: 'perhaps',
    id: TABLE,
    title: TITLE,
    start: 0,
    sections: [wanderers(adventure)],
    source: '',
  };
  return { ...adventure, tables: upsert(adventure.tables, table) };
}

export const offersOwnWandering = (adventure: Adventure, session: TurnSession): boolean =>
  session.system?.name === 'old-school' &&
  adventure.monsters.length > 0 &&
  !wanderingIn(adventure, session, session.here).table;

export const ownWanderingActs = {
  /** A check that has just hit gets its monsters. */
  takeOwnWandering: act('wandering table', (session, _, context) => {
    const every = wanderingIn(context.adventure, session, null).every || USUAL_TURNS_BETWEEN;
    const next = withWandering(withPrep(session, { hasOwnWandering: true }), EVERYWHERE, { table: TABLE, every });
    const adventure = withOwnWandering(context.adventure, next.prep);
    return next.notices.at(-1)?.kind === 'encounter' ? rollForNotice(next, TABLE, { ...context, adventure }) : next;
  }),
};
