/**
 * A string that says what it names, so that one kind of id is never taken for another.
 * The brand is optional because the library's callers build and look up an `Adventure` with plain strings.
 */
type Id<Kind extends string> = string & { readonly idOf?: Kind };

/** An area's or a section's: `3`, `Level 2/1`, `§notes`. */
export type AreaId = Id<'area'>;
/** A stat block's: `ogre` for a fence, and `3:ogre` for stats that are written as prose in area 3. */
export type MonsterId = Id<'monster'>;
/**
 * Whatever can have hit points: a group (`3/wolf`, or `:ogre` for a stat block's own), one of its members
 * (`3/wolf/2`), a number tracked for either (`3/wolf/2#Armour`), a character, or a foe with no place in the text.
 */
export type CreatureId = Id<'creature'>;
export type MapId = Id<'map'>;
/** The path of the picture that the players get of a map. */
export type PictureId = Id<'picture'>;

export const MAIN_MAP: MapId = 'main';

/** The introduction has no name. */
export const sectionId = (slug = ''): AreaId => `§${slug}`;

/** A key that starts again on a later level belongs to that level. */
export const areaId = (key: string, level?: string): AreaId => (level === undefined ? key : `${level}/${key}`);

export const proseMonsterId = (area: AreaId, slug: string): MonsterId => `${area}:${slug}`;

/** Stands for the area in the ids of the monsters that a stat block's own text names. */
export const statBlockTextId = (monster: MonsterId): AreaId => `${monster}:body`;

/** Mentions with HP, with a count and with neither are numbered apart. */
export const mentionId = (area: AreaId, slug: string, given: 'hp' | 'counted' | 'named'): CreatureId =>
  `${area}/${slug}${given === 'hp' ? '' : `:${given}`}`;

export const statBlockGroupId = (monster: MonsterId): CreatureId => `:${monster}`;

/** Members are numbered from 1. */
export const memberId = (group: CreatureId, member: number | string): CreatureId => `${group}/${member}`;

export const tallyId = (owner: CreatureId, label: string): CreatureId => `${owner}#${label}`;

export const characterId = ({ id }: { id: number }): CreatureId => `(party)/${id}`;

export const isCharacter = (id: CreatureId): boolean => id.startsWith('(party)/');

/** One who lasts only as long as the fight. */
export const passingFoeId = (number: number): CreatureId => `(fight)/${number}`;

/** For an area, a person, a stat block or a map that the GM adds in play. No build gives such an id. */
export const addedId = (now: number, isTaken: (id: string) => boolean): string =>
  isTaken(`+${now}`) ? addedId(now + 1, isTaken) : `+${now}`;

export const isAddedId = (id: string): boolean => /^\+\d+$/.test(id);

export const isPassingFoe = (id: CreatureId): boolean => /^\(fight\)\/\d+(?:#|$)/.test(id);

export const isStatBlockGroup = (group: CreatureId): boolean => group.startsWith(':');

/** Whether it is a mention with HP of its own. */
export const hasWrittenHp = (group: CreatureId): boolean => !/^:|:(?:counted|named)(?:~\d+)?$/.test(group);

export const monsterOfGroup = (group: CreatureId): MonsterId => group.slice(1);

/** The area that a stat block is written in, where its id says so. */
export const areaOfMonster = (monster: MonsterId): AreaId | undefined => /^(.+):[^:]*$/s.exec(monster)?.[1];

/** Less the `~2` of a second use. */
export const withoutRepeat = (id: string): string => id.replace(/~\d+$/, '');

/** The monster's name as a group's id has it, such as `dire-wolf`. */
export const kindOfGroup = (group: CreatureId): string =>
  /([^/:]*?)(?::counted|:named)?(?:~\d+)?†*$/.exec(group)?.[1] ?? '';

/** The same group in another area. A fenced stat block's id names no area, and stays. */
export function groupIdIn(group: CreatureId, from: AreaId, to: AreaId): CreatureId {
  const start = isStatBlockGroup(group) ? ':' : '';
  return isGroupIn(group, from) ? start + to + group.slice(start.length + from.length) : group;
}

export const isGroupIn = (group: CreatureId, area: AreaId): boolean =>
  [`${area}/`, `${area}:`, `:${area}:`].some((start) => group.startsWith(start));

export interface CreatureParts {
  group: CreatureId;
  member?: string;
  label?: string;
}

/** How every group's id ends: `/wolf:counted~2`, or for a stat block's `:ogre`. */
export const looksLikeGroup = (id: string): boolean =>
  /(?:^:(?:.*:)?|^(?!\((?:party|fight)\)).+\/)(?!\d+$)[^/#:]+(?::counted|:named)?(?:~\d+)?$/s.test(id);

/** An area's id and a label may hold any character, so only the groups that there are can say where an id divides. */
export function readCreatureId(id: CreatureId, isGroup: (id: CreatureId) => boolean): CreatureParts | undefined {
  const ends = [...Array.from(id.matchAll(/#/g), ({ index }) => index), id.length];
  for (const end of ends) {
    const owner = id.slice(0, end);
    const label = end < id.length ? id.slice(end + 1) : undefined;
    if (isGroup(owner)) return { group: owner, label };
    const [, group, member] = /^(.*)\/(\d+†*)$/s.exec(owner) ?? [];
    if (group && member && isGroup(group)) return { group, member, label };
  }
  return undefined;
}

export function writeCreatureId({ group, member, label }: CreatureParts): CreatureId {
  const owner = member === undefined ? group : memberId(group, member);
  return label === undefined ? owner : tallyId(owner, label);
}

/** An id that the adventure never uses, for progress to wait under until its owner is back. */
export function waitingId(id: string, isTaken: (id: string) => boolean = () => false): string {
  let waiting = isWaiting(id) ? id : `${id}†`;
  while (isTaken(waiting)) waiting += '†';
  return waiting;
}

export const isWaiting = (id: string): boolean => id.endsWith('†');

export const withoutWaiting = (id: string): string => id.replace(/†+$/, '');
