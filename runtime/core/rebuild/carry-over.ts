import type * as v from 'valibot';
import { monsterOfGroup, statBlockGroupId } from '../../contract/ids';
import { carryAreas, type CarriedAreas } from './carry-areas';
import { carryGroups, type CarriedGroups } from './carry-groups';
import { carryMaps, type CarriedMaps, type MarksHold } from './carry-maps';
import { findIds, moveIds } from './move-ids';
import type { Outline } from '../../contract/outline/schema';

/** Play or preparation, with the outline that its ids belong to. Version 1 kept none. */
export interface Outlined<T> {
  state: T;
  outline: Outline | null;
}

/** What a rebuild did to one saved record. */
export interface Changes {
  before: Outline;
  areas: CarriedAreas;
  groups: CarriedGroups;
  maps: CarriedMaps;
}

export interface Carried<T> {
  state: T;
  outline: Outline;
  /** Undefined where the adventure is as it was. */
  changes?: Changes;
}

/** Moves every id that the schema names after the thing that it belongs to. Nothing is dropped. */
export function carryOver<T>(
  { state, outline: before }: Outlined<T>,
  schema: v.GenericSchema,
  now: Outline,
  marksHold: MarksHold,
): Carried<T> {
  if (!before) return { state, outline: now };
  if (before.edition === now.edition) return { state, outline: before };
  const find = (kind: Parameters<typeof findIds>[2]) => [...findIds(schema, state, kind)];
  const areas = carryAreas(before, now);
  const creatures = new Set([...find('creature'), ...find('monster').map(statBlockGroupId)]);
  const groups = carryGroups(before, now, areas, creatures);
  const held = new Set([...find('map'), ...find('picture')]);
  const maps = carryMaps(before.maps ?? [], now.maps ?? [], { marksHold, moveArea: areas.move, held });
  return {
    state: moveIds(schema, state, {
      area: areas.move,
      creature: groups.move,
      monster: (id) => monsterOfGroup(groups.move(statBlockGroupId(id))),
      map: maps.move,
      picture: maps.movePicture,
    }),
    outline: { ...now, ...areas.lists, groups: groups.groups, maps: maps.maps },
    changes: { before, areas, groups, maps },
  };
}
