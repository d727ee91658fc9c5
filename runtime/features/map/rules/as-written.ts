import type { Polygon } from '../../../contract/adventure';
import { roundedOnMap } from '../../../geometry/point';

/** As a map block can hold it: on the map, and to two places. */
export const asWritten = (polygon: Polygon): Polygon => polygon.map((corner) => roundedOnMap(corner, 2));
