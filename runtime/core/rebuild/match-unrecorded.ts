// A save of version 2 has no record of groups. It has their ids, and for each area a hash of its words.
import {
  isGroupIn,
  isStatBlockGroup,
  kindOfGroup,
  looksLikeGroup,
  readCreatureId,
  withoutRepeat,
  withoutWaiting,
  type CreatureId,
} from '../../contract/ids';
import type { CarriedAreas } from './carry-areas';
import { groupFromSection } from './former-sections';
import { Matching } from './matching';
import type { Outline, OutlinedArea, OutlinedGroup } from '../../contract/outline/schema';
import { groupBy } from '../../contract/group-by';

const describeArea = (area?: OutlinedArea) => (area ? JSON.stringify([area.words, area.monsters]) : '');

const countNamed = (names: string[], group?: OutlinedGroup) => names.filter((name) => name === group?.name).length;

/** The groups that the ids speak of. One that is in no area is in a section or a fence. */
export function outlineUnrecorded({ areas }: Outline, ids: Set<CreatureId>): OutlinedGroup[] {
  const groups = new Set([...ids].flatMap((id) => readCreatureId(id, looksLikeGroup)?.group ?? []));
  const longestFirst = areas.toSorted((a, b) => b.id.length - a.id.length);
  return [...groups].map((id) => {
    const area = longestFirst.find((one) => isGroupIn(id, one.id));
    const name = kindOfGroup(id).replaceAll('-', ' ');
    const known = { id, area: area?.id ?? '', name, place: describeArea(area) };
    return { ...known, hp: [], count: null, sketch: '', isIdOnly: true, ...(area?.gone && { gone: true }) };
  });
}

/**
 * Such a group keeps its id where its area reads as it did. In an edited area it does so only if no other of its kind
 * has come or gone, and then it is `unsure`. Those that an earlier rebuild had removed are `longGone`.
 */
export function pairUnrecorded(olds: OutlinedGroup[], free: OutlinedGroup[], areas: CarriedAreas, outlines: Outline[]) {
  const matching = new Matching(olds, free);
  const kin = groupBy(free, ({ id }) => withoutRepeat(id));
  const formerly = new Map([...areas.pairs].map(([old, now]) => [now.id, { old, now }]));
  const unsure = new Set<OutlinedGroup>();
  const longGone = new Set<OutlinedGroup>();
  for (const old of olds) {
    const id = withoutWaiting(old.id);
    const alike = kin.get(withoutRepeat(id)) ?? [];
    const heir = old.area === '' && outlines[1] ? groupFromSection(id, outlines[1]) : undefined;
    const now = alike.find((group) => group.id === id) ?? free.find((group) => group === heir);
    const area = formerly.get(old.area);
    const [blocksThen, blocksToday] = outlines.map(({ monsters }) => countNamed(monsters, now));
    // A stat block that is drawn as a card is not among its area's words.
    const hasNewNamesake = isStatBlockGroup(id) && !old.gone && blocksThen !== blocksToday;
    const isUnedited = old.place === describeArea(area?.now) && !hasNewNamesake;
    if (isUnedited) {
      if (now) matching.pair(old, now);
      // Its section may have been renamed, and nothing was recorded of sections.
      else if (!area && free.some((group) => kindOfGroup(group.id) === kindOfGroup(id))) matching.contested.add(old);
      else longGone.add(old);
      continue;
    }
    if (old.gone || (!area && old.area !== '')) continue;
    const [then, today] = [area?.old, area?.now].map((one) => countNamed(one?.monsters ?? [], now));
    // Only mentions with HP were counted.
    const isCounted = today === alike.length && !isStatBlockGroup(id) && !id.includes(':');
    if (now && (isCounted ? then === today : alike.length === 1)) {
      matching.pair(old, now);
      unsure.add(old);
    } else matching.contested.add(old);
  }
  return { matching, unsure, longGone };
}
