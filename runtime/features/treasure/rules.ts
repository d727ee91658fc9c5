import * as v from 'valibot';
import { holds } from '../../contract/id-schemas';
import type { AreaId } from '../../contract/ids';
import { byId, entryTitle, withoutId } from '../../contract/lookup';
import type { Amount } from '../../contract/prose';
import { count, finite, listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { Context, Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { readAmount, rollAmount } from '../../dice/amount';
import { logEvent } from '../log/rules';
import type { PartySession } from '../party/rules';

/** So many of a coin, or an item, which has no `count`. `amount` is the id of the amount in the text that it was. */
const find = v.object({
  id: count,
  name: v.string(),
  count: v.optional(finite),
  entry: v.optional(holds.area),
  amount: v.optional(v.string()),
});

export type Find = v.InferOutput<typeof find>;

/** `offeredXp` is what the last fight was worth, until the GM awards it or not. */
const play = { treasure: listOf(find), offeredXp: v.optional(count, 0) };

export type TreasureSession = SessionWith<typeof play> & PartySession;

export const XP = 'XP';

export const written = (count: number | undefined, name: string): string =>
  count === undefined ? name : `${count.toLocaleString('en')} ${name}`;

export const takenAs = ({ treasure }: Pick<TreasureSession, 'treasure'>, { entry, id }: Amount): Find | undefined =>
  treasure.find((one) => one.entry === entry && one.amount === id);

function take(session: TreasureSession, found: Omit<Find, 'id'>, context: Context, how = ''): TreasureSession {
  const id = (session.treasure.at(-1)?.id ?? 0) + 1;
  const { count = 1, name } = found;
  const place = byId(context.adventure.entries, found.entry);
  const verb = name === XP ? 'Earned' : count < 0 ? 'Spent' : 'Took';
  const what = written(found.count && Math.abs(count), name);
  const text = `${verb} ${what}${how}${place ? ` in ${entryTitle(place)}` : ''}`;
  const next = { ...session, treasure: [...session.treasure, { ...found, id }] };
  return logEvent(next, 'treasure-taken', text, context, { find: id });
}

function giveBack(session: TreasureSession, id: number, context: Context): TreasureSession {
  const gone = byId(session.treasure, id);
  if (!gone) return session;
  const text = `Struck from the treasure: ${written(gone.count, gone.name)}`;
  const next = { ...session, treasure: withoutId(session.treasure, id) };
  return logEvent(next, 'treasure-removed', text, context);
}

/** `200 gp`, `-15 gp` and `2d6 gp` are money. `2 potions` is an item, unless the party already has coins of that name. */
function readMoney({ treasure }: TreasureSession, words: string): Pick<Amount, 'count' | 'unit'> | null {
  const [, figure = '', typed = ''] = /^(.*\d) ?(\D+)$/.exec(words) ?? [];
  const coins = [XP, ...treasure.flatMap(({ count, name }) => (count === undefined ? [] : name))];
  const lower = typed.toLowerCase();
  const unit = coins.find((coin) => coin.toLowerCase() === lower) ?? (typed.length < 3 && lower);
  const count = /^[-+]?\d[\d,]{0,11}$/.test(figure) ? Number(figure.replaceAll(',', '')) : readAmount(figure);
  return unit && count !== null ? { count, unit } : null;
}

function takeMoney(
  session: TreasureSession,
  { count, unit }: Pick<Amount, 'count' | 'unit'>,
  from: Pick<Find, 'entry' | 'amount'>,
  context: Context,
): TreasureSession {
  if (typeof count === 'number') return take(session, { name: unit, count, ...from }, context);
  return take(session, { name: unit, count: rollAmount(count, 0, context.random), ...from }, context, ` (${count})`);
}

const act = actsOn<TreasureSession>();

export const treasureRules = {
  play,
  acts: {
    /** One that is taken already is put back. */
    takeAmount: act<{ amount: Amount }>('take', (session, { amount }, context) => {
      const taken = takenAs(session, amount);
      return taken
        ? giveBack(session, taken.id, context)
        : takeMoney(session, amount, { entry: amount.entry, amount: amount.id }, context);
    }),
    takeWords: act<{ words: string; entry?: AreaId | undefined }>('take', (session, { words, entry }, context) => {
      const name = words.replace(/\s+/g, ' ').trim();
      const money = readMoney(session, name);
      const from = entry ? { entry } : {};
      if (money) return takeMoney(session, money, from, context);
      return name ? take(session, { name, ...from }, context) : session;
    }),
    countFind: act<{ id: number; count: number }>('change treasure', (session, { id, count }) => ({
      ...session,
      treasure: session.treasure.map((one) => (one.id === id ? { ...one, count } : one)),
    })),
    removeFind: act<{ id: number }>('remove treasure', (session, { id }, context) => giveBack(session, id, context)),
    /** None declines the offer. */
    awardXp: act<{ count: number }>('award XP', (session, { count }, context) => {
      const answered = { ...session, offeredXp: 0 };
      return count > 0 ? take(answered, { name: XP, count }, context) : answered;
    }),
  },
  /** Fights that were left unanswered add up. */
  afterAct(before, after) {
    const ending = after.log.slice(before.log.length).find(({ event }) => event === 'fight-ended');
    const earned = Number(ending?.values?.xp);
    return earned > 0 ? { ...after, offeredXp: after.offeredXp + earned } : after;
  },
} satisfies Rules<TreasureSession>;
