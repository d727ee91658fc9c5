import type { Patch, Polygon } from '../../../contract/adventure';
import type { Inset } from '../../../contract/ground';
import type { MapId } from '../../../contract/ids';
import { byId } from '../../../contract/lookup';
import { boxOfPatch, middleOf, polygonGround } from '../../../geometry/ground';
import { isInBox } from '../../../trace/mask';
import { withMarks } from './fog';
import { withoutRepeats } from './patches';
import { act } from './state';
import { asWritten } from './as-written';

export const secretActs = {
  /** Lifts the patch, and uncovers the door and its passage. `inset` shows them where the players' picture doesn't. */
  findSecret: act<{ map: MapId; patch: Patch; ground: Polygon[]; inset?: Inset }>(
    'found secret',
    (session, { map, patch, ground, inset }, { adventure }) => {
      // The GM may have laid a larger patch over a mark's own.
      const under = (byId(adventure.maps, map)?.secretMarks ?? [])
        .filter((mark) => isInBox(boxOfPatch(patch), middleOf(boxOfPatch(mark.patch))))
        .map((mark) => ({ map, patch: mark.patch }));
      return {
        ...withMarks(
          session,
          map,
          ground.map((points) => ({ map, cover: false, ground: polygonGround(asWritten(points)) })),
        ),
        lifted: withoutRepeats([...session.lifted, { map, patch }, ...under]),
        insets: inset ? [...session.insets, { map, inset }] : session.insets,
      };
    },
  ),
};
