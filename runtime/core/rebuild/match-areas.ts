import { Matching } from './matching';
import { present, type Outline, type OutlinedArea } from '../../contract/outline/schema';
import { countSamples, sketchComparer } from '../../contract/outline/sketch';
import { groupBy } from '../../contract/group-by';

/** A name that no other area has is enough. So is half of the wording, or a key that is in its old place. */
const BAR = { least: 1, lead: 0.4 };
const POINTS = { ownName: 1, sharedName: 0.5, text: 2, shortText: 1, key: 0.5, place: 0.5 };
/** Fewer words than this, such as "Empty.", could be any room's. */
const FEWEST_TELLING_SAMPLES = 3;

export const entriesOf = ({ areas, sections = [] }: Outline): OutlinedArea[] => [...areas, ...sections];

const isShort = ({ sketch }: OutlinedArea) => sketch !== undefined && countSamples(sketch) < FEWEST_TELLING_SAMPLES;

/** Areas that read alike go by their keys if those are all as they were, and otherwise by their order. */
function pairUnedited(matching: Matching<OutlinedArea>, olds: OutlinedArea[], news: OutlinedArea[]): void {
  const byId = new Map(news.map((now) => [now.id, now]));
  const sameKeys = olds.flatMap(({ id }) => byId.get(id) ?? []);
  if (sameKeys.length === olds.length && olds.length === news.length) matching.pairInOrder(olds, sameKeys);
  else if (olds.length > 1 || news.some((now) => now.name || !isShort(now))) matching.pairInOrder(olds, news);
}

interface Gap {
  /** Which paired areas it lies between, how many others lie there, and which of them it is. */
  place: string;
  /** Whether those two have kept their keys. */
  isSteady: boolean;
}

/** Where each unpaired area lies. `idsOf` gives a paired one's old and new id. */
function findGaps(list: OutlinedArea[], idsOf: (area: OutlinedArea) => string[] | undefined): [OutlinedArea, Gap][] {
  const gaps: [OutlinedArea, Gap][] = [];
  let above: string[] = [];
  let run: OutlinedArea[] = [];
  for (const area of [...list, undefined]) {
    const below = area ? idsOf(area) : [];
    if (!below) {
      if (area) run.push(area);
      continue;
    }
    const isSteady = above[0] === above[1] && below[0] === below[1];
    for (const [i, one] of run.entries())
      gaps.push([one, { place: JSON.stringify([above, below, run.length, i]), isSteady }]);
    above = below;
    run = [];
  }
  return gaps;
}

/** Knows each area and section again by its name, its wording, its key and its neighbours. */
export function matchAreas(before: Outline, after: Outline): Matching<OutlinedArea> {
  const matching = new Matching(entriesOf(before), entriesOf(after));
  matching.forEachKey(
    ({ name, words }) => JSON.stringify([name, words]),
    (olds, news) => pairUnedited(matching, olds, news),
  );

  const compare = sketchComparer();
  const namesakes = [present(entriesOf(before)), entriesOf(after)].map((list) =>
    groupBy(list, ({ name }) => name.toLowerCase()),
  );
  function scoreName(old: OutlinedArea, now: OutlinedArea): number {
    const name = now.name.toLowerCase();
    if (name === '' || name !== old.name.toLowerCase()) return 0;
    return namesakes.some((list) => (list.get(name)?.length ?? 0) > 1) ? POINTS.sharedName : POINTS.ownName;
  }
  function scoreText(old: OutlinedArea, now: OutlinedArea): number {
    const likeness = old.words !== '' && old.words === now.words ? 1 : compare(old.sketch, now.sketch);
    return likeness * (isShort(now) ? POINTS.shortText : POINTS.text);
  }

  // Each round's pairs are the next one's neighbours.
  for (let isMoving = true; isMoving;) {
    const ids = new Map([...matching.pairs].flatMap((pair) => pair.map((one) => [one, [pair[0].id, pair[1].id]])));
    const lists = [before.areas, before.sections, after.areas, after.sections];
    const gaps = new Map(lists.flatMap((list) => findGaps(present(list), (area) => ids.get(area))));
    const score = (old: OutlinedArea, now: OutlinedArea) => {
      const gap = gaps.get(old);
      const hasKey = old.id === now.id && gap?.isSteady;
      const hasPlace = gap && gap.place === gaps.get(now)?.place;
      return scoreName(old, now) + scoreText(old, now) + (hasKey ? POINTS.key : 0) + (hasPlace ? POINTS.place : 0);
    };
    isMoving = matching.pairBest(matching.unpairedOld, matching.unpairedNew, score, BAR);
  }
  return matching;
}

/** Whether only its key or only its name is as it was. It keeps its progress, but may be a new room, so the GM is told. */
export const isRewritten = (old: OutlinedArea, now: OutlinedArea): boolean =>
  (old.id !== now.id || old.name !== now.name || old.name === '') &&
  [old, now].every(({ sketch }) => countSamples(sketch) > FEWEST_TELLING_SAMPLES) &&
  sketchComparer()(old.sketch, now.sketch) * POINTS.text < BAR.lead;
