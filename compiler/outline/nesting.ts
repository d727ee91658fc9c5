import { mostOf, reach } from './runs';
import type { Candidate, Run } from './style';
import type { Text } from './text';
import { PLACE } from './words';

const isWorded = ({ members }: Run) => mostOf(members, ({ word }) => PLACE.test(word));

/** Sorts out runs that lie inside one another: levels round rooms, or rooms round the steps of a puzzle. */
export function unnest(runs: Run[], text: Text): Run[] {
  const starts = new Map<number, [Run, Candidate][]>();
  for (const run of runs)
    for (const member of run.members)
      starts.set(member.block.index, [...(starts.get(member.block.index) ?? []), [run, member]]);
  const dropped = new Set<Run>();
  for (const outer of runs.toSorted((a, b) => b.share - a.share)) {
    if (dropped.has(outer)) continue;
    const insides = outer.members.map(({ block }, i) =>
      text.blocks
        .slice(block.index + 1, reach(outer.members, i))
        .flatMap(({ index }) => starts.get(index) ?? [])
        .filter(([run]) => run !== outer),
    );
    const inner = [...new Set(insides.flat().map(([run]) => run))];
    const inside = insides.flat().length;
    // A level is filled by its rooms, where a room has only the odd list.
    const filled = insides.filter((found) => found.length > 1).length / outer.members.length;
    const isLevels = inner.some((run) => run.saysPlaces)
      ? filled >= 0.5 || !isWorded(outer)
      : filled >= 0.5 && !isWorded(outer);
    if (isLevels || inside > 3 * outer.members.length) dropped.add(outer);
    else for (const run of inner) dropped.add(run);
  }
  return runs.filter((run) => !dropped.has(run));
}
