import type { Point } from '../contract/adventure';
import type { MapView } from '../session/player-view';
import { middleOf } from '../session/revealed';
import type { Frame } from '../view/paint';
import type { Size } from '../view/use-size';

/** In percent of the map's width: the room left round the edge, and the least that is ever framed. */
const MARGIN = 3;
const LEAST = 24;

/** Where the map lies before it is turned, measured from the middle of the screen. */
export function frameOf({ box, aspect, turns, squares }: MapView, screen: Size, inch: number): Frame {
  const [across, down] = turns % 2 ? [screen.height, screen.width] : [screen.width, screen.height];
  const span = (length: number) => Math.max(LEAST, length + 2 * MARGIN);
  const fitted = Math.min(across / span(box.right - box.left), down / span((box.bottom - box.top) * aspect));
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
