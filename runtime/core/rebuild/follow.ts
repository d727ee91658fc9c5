import type { Outline } from '../../contract/outline/schema';
import type { Changes } from './carry-over';

/** What a rebuild did to each saved record. One that was saved since is undefined. */
export type Rebuild = Record<'play' | 'preparation', Changes | undefined> & { now: Outline };

export interface Followed<S> {
  session: S;
  /** What the GM must be told was not simply kept, as clauses of one sentence. */
  doubts: string[];
}

export function followInTurn<S>(start: Followed<S>, steps: ((session: S) => Followed<S>)[]): Followed<S> {
  return steps.reduce((before, step) => {
    const { session, doubts } = step(before.session);
    return { session, doubts: [...before.doubts, ...doubts] };
  }, start);
}
