import type { Adventure } from '../../../contract/adventure';
import type { AreaId, MapId } from '../../../contract/ids';
import { byId } from '../../../contract/lookup';
import { boundsOf, boxesMeet, isUncovered, pointsOn, uncovering } from '../../../geometry/ground';
import { mapAspect } from './ground';
import { onMap, type FogMark, type MapSession } from './state';

/** The share of a room that must still be in sight for it to count as shown. */
const LEAST_SHOWN = 0.3;

/** A room that has been covered by hand is no longer shown. What is left of it stays, as brushwork. */
export function unshowCovered(fog: FogMark[], map: MapId, covers: FogMark[], aspect: number): FogMark[] {
  const own = onMap(fog, map);
  const isCovered = (area: AreaId) => {
    const points = own.flatMap((mark) => (mark.area === area ? pointsOn(mark.ground, aspect) : []));
    return points.filter((at) => isUncovered(own, aspect, at)).length < points.length * LEAST_SHOWN;
  };
  const reach = boundsOf(
    covers.map(({ ground }) => uncovering(ground)),
    aspect,
  );
  const touched = own.flatMap((mark) => (mark.area && boxesMeet(boundsOf([mark], aspect), reach) ? mark.area : []));
  const covered = [...new Set(touched)].filter(isCovered);
  return fog.map((mark) => {
    const { area, ...brushwork } = mark;
    return mark.map === map && area !== undefined && covered.includes(area) ? brushwork : mark;
  });
}

/** The map of the latest reveal that is still in sight. */
function latestMap({ fog }: MapSession, adventure: Adventure): MapId | undefined {
  return fog.findLast(({ map: id, cover, ground }) => {
    const map = cover ? undefined : byId(adventure.maps, id);
    if (!map) return false;
    const aspect = mapAspect(adventure, map);
    const own = onMap(fog, id);
    const points = pointsOn(ground, aspect);
    return points.length === 0 || points.some((at) => isUncovered(own, aspect, at));
  })?.map;
}

/** When the reveal that took the players to a map is taken back, they return to the one that they were on. */
export function returnFromCovered(before: MapSession, after: MapSession, adventure: Adventure): MapSession {
  const onShownMap = { ...after, fog: onMap(after.fog, after.shownMap) };
  const isLeft = latestMap(before, adventure) === before.shownMap || !latestMap(onShownMap, adventure);
  return isLeft ? { ...after, shownMap: latestMap(after, adventure) ?? after.shownMap } : after;
}
