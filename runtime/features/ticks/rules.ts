import * as v from 'valibot';
import type { Adventure } from '../../contract/adventure';
import { holds } from '../../contract/id-schemas';
import { withoutRepeat } from '../../contract/ids';
import type { Tick } from '../../contract/prose';
import { listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import { nodesIn } from '../../contract/nodes';
import type { Rules } from '../../core/rules';
import type { SessionWith } from '../../core/session';

/** Only the boxes that the GM has changed. `place` is which of its entry's boxes it is. */
const saved = v.object({ entry: holds.area, id: v.string(), place: v.number(), isDone: v.boolean() });
type Saved = v.InferOutput<typeof saved>;

const play = { ticks: listOf(saved) };

export type TickSession = SessionWith<typeof play>;

/** An edited item is the same one if it stands where it did, and so many of its words are as they were. */
const LEAST_SHARED = 0.6;

const isSame = (a: Pick<Tick, 'entry' | 'id'>, b: Pick<Tick, 'entry' | 'id'>) => a.entry === b.entry && a.id === b.id;

export const isTicked = ({ ticks }: Pick<TickSession, 'ticks'>, tick: Tick): boolean =>
  (ticks.find((one) => isSame(one, tick)) ?? tick).isDone;

/** Every box as the author left it. */
function boxesOf({ entries }: Adventure): Saved[] {
  return entries.flatMap(({ id, prose }) =>
    nodesIn(prose)
      .flatMap((node) => (node.type === 'element' && node.tick?.entry === id ? node.tick : []))
      .map((tick, place) => ({ ...tick, place })),
  );
}

function sharedWords(a: string, b: string): number {
  const words = new Set(a.split('-'));
  const others = new Set(b.split('-'));
  return [...words].filter((word) => others.has(word)).length / Math.max(words.size, others.size);
}

/** The box that was edited in its place, or the only one with these words, where they have moved. */
function findHeir(old: Saved, free: Saved[]): Saved | undefined {
  const edited = free.find(
    (now) => now.entry === old.entry && now.place === old.place && sharedWords(old.id, now.id) >= LEAST_SHARED,
  );
  const moved = free.filter(({ id }) => withoutRepeat(id) === withoutRepeat(old.id));
  // "Searched" may be in every room, so only a longer text shows that it is the same item.
  const isTelling = old.id.split('-').length > 2;
  return edited ?? (isTelling && moved.length === 1 ? moved[0] : undefined);
}

const act = actsOn<TickSession>();

export const tickRules = {
  play,
  acts: {
    toggleTick: act<{ tick: Tick }>(
      'tick',
      (session, { tick }, { adventure }) => {
        const box = boxesOf(adventure).find((one) => isSame(one, tick));
        if (!box) return session;
        const others = session.ticks.filter((one) => !isSame(one, box));
        const isDone = !isTicked(session, box);
        return { ...session, ticks: isDone === box.isDone ? others : [...others, { ...box, isDone }] };
      },
      { about: ({ tick }) => withoutRepeat(tick.id).split('-').slice(0, 6).join(' ') },
    ),
  },
  /** A tick whose item has gone waits for it to come back. */
  settle(session, { adventure }) {
    if (session.ticks.length === 0) return session;
    const boxes = boxesOf(adventure);
    const free = new Set(boxes.filter((box) => !session.ticks.some((one) => isSame(one, box))));
    const ticks = session.ticks.map((old) => {
      const now = boxes.find((box) => isSame(box, old)) ?? findHeir(old, [...free]);
      if (now) free.delete(now);
      return !now || (isSame(now, old) && now.place === old.place) ? old : { ...now, isDone: old.isDone };
    });
    return ticks.every((one, i) => one === session.ticks[i]) ? session : { ...session, ticks };
  },
} satisfies Rules<TickSession>;
