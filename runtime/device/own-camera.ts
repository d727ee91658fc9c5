import type { Point } from '../contract/adventure';
import type { TiledMap } from '../contract/device-messages';
import type { Box } from '../contract/ground';
import { frameOf } from '../features/screen/display/camera';
import { middleOf } from '../geometry/ground';
import { clamp } from '../geometry/numbers';
import type { Size } from '../ui/use-size';

/** Where a player has chosen to look. `width` is the whole map's, in pixels. */
export interface Vantage {
  centre: Point;
  width: number;
}

/** In percent of the map's width: the least that the screen's shorter side may show. */
const CLOSEST = 3;

const widthToFit = (map: TiledMap, box: Box, size: Size) => frameOf({ ...map, box }, size, 0).width;

export const gmVantage = (map: TiledMap, size: Size): Vantage => ({
  centre: middleOf(map.box),
  width: widthToFit(map, map.box, size),
});

/** `pixel` is measured from the middle of the screen. */
export const pointAt = ({ centre, width }: Vantage, aspect: number, pixel: Point): Point => [
  centre[0] + (100 * pixel[0]) / width,
  centre[1] + (100 * pixel[1]) / width / aspect,
];

export function boxOf(vantage: Vantage, aspect: number, { width, height }: Size): Box {
  const [left, top] = pointAt(vantage, aspect, [-width / 2, -height / 2]);
  const [right, bottom] = pointAt(vantage, aspect, [width / 2, height / 2]);
  return { left, top, right, bottom };
}

/** Carries the ground under the pixel `from` to `to`, and zooms about it. It stays within what is revealed. */
export function moved(vantage: Vantage, map: TiledMap, size: Size, from: Point, to: Point, zoom: number): Vantage {
  const { revealed, aspect } = map;
  const widest = Math.min(widthToFit(map, revealed, size), widthToFit(map, map.box, size));
  const width = clamp(vantage.width * zoom, widest, (100 * Math.min(size.width, size.height)) / CLOSEST);
  const [x, y] = pointAt({ centre: pointAt(vantage, aspect, from), width }, aspect, [-to[0], -to[1]]);
  return { centre: [clamp(x, revealed.left, revealed.right), clamp(y, revealed.top, revealed.bottom)], width };
}
