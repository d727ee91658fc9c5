import * as v from 'valibot';
import type { CombinedRules, Rules } from './rules';

/** The session laws check that no two features share a field or an act. */
const merge = <T>(records: Record<string, T>[]): Record<string, T> =>
  Object.fromEntries(records.flatMap(Object.entries));

export function combineRules(features: readonly Rules[]): CombinedRules {
  return {
    features,
    acts: merge(features.map(({ acts }) => acts)),
    playSchema: v.object(merge(features.map(({ play = {} }) => play))),
    preparationSchema: v.object(merge(features.map(({ preparation = {} }) => preparation))),
  };
}
