// A save of version 2 has no record of sections, but a section's id is its name. It may since have become areas or people.
import { groupIdIn, sectionId, withoutRepeat, type AreaId, type CreatureId } from '../../contract/ids';
import { entriesOf } from './match-areas';
import type { Outline, OutlinedGroup } from '../../contract/outline/schema';

const lettersOf = (text: string) =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');

const isNamed = (id: AreaId, name: string) => id.startsWith(sectionId()) && lettersOf(id) === lettersOf(name);

/** The area that a whole section has become. */
export function areaFromSection(id: AreaId, { areas }: Outline): AreaId | undefined {
  const namesakes = areas.filter(({ key, name }) => name && isNamed(id, key + name));
  return namesakes.length === 1 ? namesakes[0]?.id : undefined;
}

/** The group that was, say, the second lot of wolves in a section, among the entries that the section has become. */
export function groupFromSection(id: CreatureId, after: Outline): OutlinedGroup | undefined {
  const section = /^:?(§[^/:]*)/.exec(id)?.[1];
  if (section === undefined) return undefined;
  const heirs = new Set(
    entriesOf(after)
      .filter(({ key, name, trail = [] }) => [key + name, ...trail].some((one) => isNamed(section, one)))
      .map((entry) => entry.id),
  );
  const alike = (after.groups ?? []).filter(
    (group) => heirs.has(group.area) && withoutRepeat(groupIdIn(group.id, group.area, section)) === withoutRepeat(id),
  );
  return alike[Number(/~(\d+)$/.exec(id)?.[1] ?? 1) - 1];
}
