import { areaOfMonster, isStatBlockGroup, kindOfGroup, monsterOfGroup, withoutWaiting } from '../../contract/ids';
import type { CarriedAreas } from './carry-areas';
import { Matching } from './matching';
import { describeGroup } from '../../contract/outline/groups';
import { present, type OutlinedGroup } from '../../contract/outline/schema';
import { countSamples, sketchComparer } from '../../contract/outline/sketch';
import { groupBy } from '../../contract/group-by';

/** Two of name, HP and sentence must agree, at least in part. The count only tips the scales. */
const BAR = { least: 3.25, lead: 0.75 };
const POINTS = { kind: 2.5, relatedKind: 1, hp: 2, someHp: 1.5, sentence: 2, noSentence: 1, count: 0.5 };
/** A shorter sentence doesn't show that a group in another area is the same one. */
const FEWEST_TELLING_SAMPLES = 3;

/** `wolf` and `dire-wolf` are related. */
function scoreKind(old: OutlinedGroup, now: OutlinedGroup): number {
  const kind = kindOfGroup(now.id);
  if (kindOfGroup(old.id) === kind) return POINTS.kind;
  const words = kindOfGroup(old.id).split('-');
  return kind.split('-').some((word) => word.length > 2 && words.includes(word)) ? POINTS.relatedKind : 0;
}

function scoreHp(old: OutlinedGroup, now: OutlinedGroup): number {
  if (old.hp.length === 0 || now.hp.length === 0) return 0;
  if (String(old.hp) === String(now.hp)) return POINTS.hp;
  const shared = old.hp.filter((hp) => now.hp.includes(hp)).length;
  return POINTS.someHp * Math.min(1, shared / Math.min(old.hp.length, now.hp.length));
}

const isFenced = ({ id }: OutlinedGroup) =>
  isStatBlockGroup(id) && areaOfMonster(monsterOfGroup(withoutWaiting(id))) === undefined;

/** A key for `forEachKey` that only a group with no twin in its whole outline has. */
function uniqueKey(lists: OutlinedGroup[][], keyOf: (group: OutlinedGroup) => string | false) {
  const counted = lists.map((list) => groupBy(present(list), keyOf));
  return (group: OutlinedGroup) => {
    const key = !group.isDoubtful && keyOf(group);
    return counted.every((twins) => (twins.get(key)?.length ?? 0) <= 1) && key;
  };
}

/** Knows each mention and stat block again. The old groups' areas already have their new ids. */
export function matchGroups(
  before: OutlinedGroup[],
  after: OutlinedGroup[],
  { steady, rewritten }: CarriedAreas,
): Matching<OutlinedGroup> {
  const matching = new Matching(before, after);
  matching.forEachKey(({ area, place }) => `${area} ${place}`, matching.pairIfAlone);
  if (matching.unpairedOld.length === 0) return matching;
  matching.forEachKey((group) => !group.isDoubtful && `${group.area} ${describeGroup(group)}`, matching.pairInOrder);
  // A fenced stat block serves the whole adventure, wherever it stands.
  const fencedName = uniqueKey([before, after], (group) => isFenced(group) && kindOfGroup(group.id));
  matching.forEachKey(fencedName, matching.pairIfAlone);

  // Cut and pasted. A new area that reads like a removed one has a monster of its own.
  const wording = (group: OutlinedGroup) =>
    countSamples(group.sketch) >= FEWEST_TELLING_SAMPLES && describeGroup(group);
  matching.forEachKey(uniqueKey([before, after], wording), (olds, news) => {
    if ([...olds, ...news].some(({ area }) => steady.has(area))) matching.pairIfAlone(olds, news);
  });

  const compare = sketchComparer();
  function score(old: OutlinedGroup, now: OutlinedGroup): number {
    const sentence = old.sketch || now.sketch ? POINTS.sentence * compare(old.sketch, now.sketch) : POINTS.noSentence;
    // In what may be a new room, three bandits with their stat block's HP are just any three bandits.
    if (rewritten.has(now.area) && sentence < POINTS.noSentence && new Set(now.hp).size < 2) return 0;
    return scoreKind(old, now) + scoreHp(old, now) + sentence + (old.count === now.count ? POINTS.count : 0);
  }
  matching.forEachKey(
    ({ id, area, gone }) => !gone && `${area} ${isStatBlockGroup(id)}`,
    (olds, news) => {
      while (matching.pairBest(olds, news, score, BAR));
    },
  );
  // Another of its kind has come as it went, and nothing shows whether that is the same one.
  const arrived = new Set(matching.unpairedNew.map(({ id, area }) => `${area} ${kindOfGroup(id)}`));
  for (const old of present(matching.unpairedOld))
    if (arrived.has(`${old.area} ${kindOfGroup(old.id)}`)) matching.contested.add(old);
  return matching;
}
