import type { Point } from '../../../contract/adventure';
import type { StagedMap } from '../../../contract/player-view';
import { middleOf } from '../../../geometry/ground';
import { plus, quarterTurned } from '../../../geometry/point';
import { centreOf, type Frame } from '../../../ui/frame';
import { inView } from '../../../ui/map-tool';
import type { Size } from '../../../ui/use-size';

/** Where the map lies before it is turned, measured from the middle of the screen. */
export function frameOf({ box, aspect, turns, squares }: StagedMap, screen: Size, inch: number): Frame {
  const [across, down] = turns % 2 ? [screen.height, screen.width] : [screen.width, screen.height];
  const wide = Math.max(1, box.right - box.left);
  const tall = Math.max(1, (box.bottom - box.top) * aspect);
  const fitted = Math.min(across / wide, down / tall);
  const width = squares ? squares * inch : 100 * fitted;
  const height = width * aspect;
  const [x, y] = middleOf(box);
  return { x: (-x * width) / 100, y: (-y * height) / 100, width, height };
}

/** Where a point of the map falls on the screen, once turned. */
export function onScreen(at: Point, frame: Frame, turns: number, screen: Size): Point {
  return plus(quarterTurned(inView(at, frame), turns), centreOf(screen));
}
