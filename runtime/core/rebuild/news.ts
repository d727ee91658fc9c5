import { hasWrittenHp } from '../../contract/ids';
import type { Changes } from './carry-over';
import { entriesOf, isRewritten } from './match-areas';
import { present, type Outline, type OutlinedArea } from '../../contract/outline/schema';

const MOST_NAMED = 3;

type Pair = [old: OutlinedArea, now: OutlinedArea];

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;
const called = ({ key, name }: OutlinedArea) => (key ? `area ${key}` : `“${name}”`);

/** What the first list has and the second lacks. A name that stands twice counts twice. */
function beyond<T>(list: T[], other: T[]): T[] {
  const left = [...other];
  return list.filter((name) => !left.includes(name) || !left.splice(left.indexOf(name), 1).length);
}

/** Names each area, or counts them where there are many. */
function listAreas<T>(items: T[], each: (item: T) => string, together: string, ending = ''): string[] {
  if (items.length > MOST_NAMED) return tellCount(items.length, 'area', together + ending);
  return items.length > 0 ? [items.map(each).join(', ') + ending] : [];
}

const tellAreas = (areas: OutlinedArea[], what: string, ending?: string) =>
  listAreas(areas, (area) => `${called(area)} ${what}`, what, ending);

const tellCount = (count: number, thing: string, what: string) =>
  count > 0 ? [`${counted(count, thing)} ${what}`] : [];

const tellChange = (before: string[], after: string[], thing: string) => [
  ...tellCount(beyond(after, before).length, thing, 'added'),
  ...tellCount(beyond(before, after).length, thing, 'removed'),
];

function countBlocks({ before, groups }: Changes, after: Outline, kept: Pair[], added: OutlinedArea[]) {
  /** A name for each creature. A save of version 2 has only one for each group. */
  function creaturesIn({ id, monsters }: OutlinedArea, outline: Outline): string[] {
    if (!before.groups) return monsters;
    const written = present(outline.groups).filter((group) => group.area === id && hasWrittenHp(group.id));
    return written.flatMap(({ name, hp }) => hp.map(() => name));
  }
  const asNow = (names: string[], now: string[]) =>
    names.map((name) => (now.includes(name) ? name : (groups.renamed.get(name) ?? name)));
  const inText = kept.map(([old, now]) => ({
    old: asNow(creaturesIn(old, before), now.monsters),
    now: creaturesIn(now, after),
  }));
  const arrived = [
    ...inText.flatMap(({ old, now }) => beyond(now, old)),
    ...added.flatMap((area) => creaturesIn(area, after)),
  ];
  const left = inText.flatMap(({ old, now }) => beyond(old, now));
  const blocks = asNow(before.monsters, after.monsters);
  /** A monster that comes with its stat block counts once. */
  const monsters = (named: string[], statted: string[]) =>
    named.length + statted.filter((name) => !named.includes(name)).length;
  return [
    ...tellCount(groups.renamed.size, 'monster', 'renamed'),
    ...tellCount(monsters(arrived, beyond(after.monsters, blocks)), 'monster', 'added'),
    ...tellCount(monsters(left, beyond(blocks, after.monsters)), 'monster', 'removed'),
    ...tellChange(before.tables, after.tables, 'table'),
    ...tellChange(before.clocks, after.clocks, 'clock'),
  ];
}

/** Printed keys and `map` blocks go by key, so an area that is renumbered in the text alone gets another's room, or none. */
export function tellStrayPins({ areas, maps }: Changes): string[] {
  const ids = [...areas.pairs].flatMap(([old, now]) => (!old.gone && now.key && old.id !== now.id ? now.id : []));
  const names = maps.changes.flatMap(({ old, now }) => {
    if (old.id !== now?.id) return [];
    const pins = now.pins.map(({ area, at }) => String([area, at]));
    return old.pins.some(({ area, at }) => ids.includes(area) && !pins.includes(String([area, at])))
      ? `“${now.name}”`
      : [];
  });
  if (names.length === 0) return [];
  return [`pins on ${names.join(', ')} have not followed the new numbers, so check them before you show a room`];
}

/**
 * Such as "area 3 renamed, progress kept" and "1 monster added". Empty where the outlines agree.
 * `isAllKept` is false once any feature has set something aside.
 */
export function describeChanges(changes: Changes, after: Outline, isAllKept: boolean): string[] {
  const { before, areas } = changes;
  const isArea = new Set([...before.areas, ...after.areas]);
  const pairs = entriesOf(before).flatMap((old): Pair[] => {
    const now = areas.pairs.get(old);
    return now && (isArea.has(old) || isArea.has(now)) ? [[old, now]] : [];
  });
  const kept = pairs.filter(([old]) => !old.gone);
  const known = new Set(areas.pairs.values());
  const rewritten = kept.filter(([old, now]) => isRewritten(old, now));
  const recognised = beyond(kept, rewritten);
  const renamed = recognised.filter(([old, now]) => old.name !== now.name && (old.id === now.id || !now.key));
  const renumbered = beyond(recognised, renamed).filter(([old, now]) => old.id !== now.id);
  const back = pairs.flatMap(([old, now]) => (old.gone ? now : []));
  const added = after.areas.filter((area) => !known.has(area));
  const ending = isAllKept ? ', progress kept' : '';
  const news = [
    ...listAreas(renamed, ([old]) => `${called(old)} renamed`, 'renamed', ending),
    ...tellAreas(
      rewritten.map(([, now]) => now),
      'rewritten',
      ', and known only by key or name: check the progress there',
    ),
    ...listAreas(renumbered, ([old, now]) => `${called(old)} is now ${called(now)}`, 'renumbered', ending),
    ...tellAreas(
      areas.removed.filter((area) => isArea.has(area)),
      'removed',
      ', progress kept in case it returns',
    ),
    ...tellAreas(
      areas.doubtful.filter((area) => isArea.has(area)),
      'could not be recognised',
      ', so any progress there is set aside',
    ),
    ...tellAreas(back, 'restored', ending),
    ...tellAreas(added, 'added'),
    ...countBlocks(changes, after, kept, added),
  ];
  const edited = kept.flatMap(([old, now]) => (old.words === now.words ? [] : now));
  return news.length > 0 ? news : tellAreas(edited, 'edited');
}

/** Whether any area or block has changed: all that a save of version 2 can tell. */
export function isEdited(before: Outline, after: Outline): boolean {
  const told = ({ areas, monsters, tables, clocks }: Outline) =>
    JSON.stringify([present(areas).map((area) => [area.id, area.name, area.words]), monsters, tables, clocks]);
  return told(before) !== told(after);
}
