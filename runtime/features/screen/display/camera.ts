import type { Point } from '../../../contract/adventure';
import type { StagedMap } from '../../../contract/player-view';
import { middleOf } from '../../../geometry/ground';
import type { Frame } from '../../../ui/frame';
import type { Size } from '../../../ui/use-size';

/** Where the map lies before it is turned, measured from the middle of the screen. */
export function frameOf({ box, aspect, turns, squares }: StagedMap, screen: Size, inch: number): Frame {
  const [across, down] = turns % 2 ? [screen.height, screen.width] : [screen.width, screen.height];
  const [wide, tall] = [Math.max(1, box.right - box.left), Math.max(1, (box.bottom - box.top) * aspect)];
  const fitted = Math.min(across / wide, down / tall);
  const width = squares ? squares * inch : 100 * fitted;
  const [[x, y], height] = [middleOf(box), width * aspect];
  return { x: (-x * width) / 100, y: (-y * height) / 100, width, height };
}

/** Where a point of the map falls on the screen, once turned. */
export function onScreen(at: Point, frame: Frame, turns: number, screen: Size): Point {
  let [x, y] = [frame.x + (at[0] * frame.width) / 100, frame.y + (at[1] * frame.height) / 100];
  for (let turn = 0; turn < turns; turn++) [x, y] = [-y, x];
  return [x + screen.width / 2, y + screen.height / 2];
}
