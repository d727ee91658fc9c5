import type { Point } from '../../../contract/adventure';
import { minus } from '../../../geometry/point';
import type { Frame } from '../../../ui/frame';
import { inView, type Drag } from '../../../ui/map-tool';

export type Box = [Point, Point];

interface Sketch {
  frame: Frame;
  /** Where a corner goes for a pointer there. */
  snap?: (at: Point) => Point;
  show: (box: Box | null) => void;
  finish: (box: Box) => void;
  click?: () => void;
}

/** A drag that shows what it would make, and makes it at the end. */
export function sketchDrag<Shape>(
  shapeAt: (at: Point) => Shape,
  show: (shape: Shape | null) => void,
  finish: (shape: Shape) => void,
  click?: () => void,
): Drag {
  return {
    move: ({ at }) => show(shapeAt(at)),
    end({ at }, moved) {
      show(null);
      if (moved) finish(shapeAt(at));
      else click?.();
    },
    cancel: () => show(null),
  };
}

/** Thinner than this, in pixels, a box was a slip of the hand. */
const THINNEST = 3;

/** Drags out a rectangle from one corner. */
export function boxDrag(from: Point, { frame, snap = (at) => at, show, finish, click }: Sketch): Drag {
  const isThick = ([a, b]: Box) =>
    minus(inView(a, frame), inView(b, frame)).every((side) => Math.abs(side) >= THINNEST);
  const boxTo = (at: Point): Box => [snap(from), snap(at)];
  return sketchDrag(boxTo, show, (box) => isThick(box) && finish(box), click);
}
