import type { Adventure, Area, Entry, GameMap, Patch } from './adventure';

export const byId = <T extends { id: string | number }>(
  list: readonly T[],
  id: T['id'] | null | undefined,
): T | undefined => list.find((item) => item.id === id);

export const withoutId = <T extends { id: string | number }>(list: readonly T[], id: T['id']): T[] =>
  list.filter((item) => item.id !== id);

/** Safe for keys that an author chose, such as `constructor`. */
export const own = <T>(record: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

export const areasOf = (adventure: Adventure): Area[] => adventure.entries.filter((entry) => entry.kind === 'area');

export const isPerson = (entry: Entry): boolean => entry.kind === 'section' && entry.isPerson === true;

/** "3. Well" for an area, and a section's name. */
export const entryTitle = (entry: Entry): string =>
  entry.kind === 'area' ? [entry.key, entry.name].filter(Boolean).join('. ') : entry.name;

/** A map whose picture is missing has nothing to draw. */
export const hasMap = (adventure: Adventure): boolean => adventure.maps.some((map) => map.image !== null);

/** A picture of the players' own has no keys, or has the ones that its author meant them to see. */
export const paintedKeys = (map: GameMap): Patch[] =>
  map.playerImage === map.image ? Object.values(map.printedKeys ?? {}).flat() : [];
