import type { Point, Polygon } from '../../../contract/adventure';
import { midpoint } from '../../../geometry/point';
import { sidesOf } from '../../../geometry/polygon';
import type { Frame } from '../../../ui/frame';
import { pixelsApart } from '../../../ui/map-tool';
import { Handle, Outline } from '../drawing';

/** One of an area's shapes, and perhaps one corner of it. */
export interface Choice {
  shape: number;
  corner?: number;
}

export interface Grip extends Required<Choice> {
  at: Point;
  /** The middle of a side, where a corner would be added. */
  isNew: boolean;
}

/** A side shorter than this, in pixels, has no room for a handle. */
const SHORTEST_SIDE = 30;

export const gripsOn = (shapes: readonly Polygon[], frame: Frame): Grip[] =>
  shapes.flatMap((polygon, shape) =>
    sidesOf(polygon).flatMap(([a, b], corner): Grip[] => {
      const middle: Grip = { shape, corner: corner + 1, at: midpoint(a, b), isNew: true };
      return [{ shape, corner, at: a, isNew: false }, ...(pixelsApart(a, b, frame) < SHORTEST_SIDE ? [] : [middle])];
    }),
  );

export const withCornerAt = (shapes: readonly Polygon[], { shape, corner, isNew }: Grip, at: Point): Polygon[] =>
  shapes.map((polygon, i) => (i === shape ? polygon.toSpliced(corner, isNew ? 0 : 1, at) : polygon));

export function ShapeHandles({ shapes, choice, frame }: { shapes: Polygon[]; choice: Choice | null; frame: Frame }) {
  const kindOf = ({ shape, corner, isNew }: Grip) =>
    isNew ? 'side' : shape === choice?.shape && corner === choice.corner ? 'chosen' : 'corner';
  return (
    <>
      {shapes.map((points, i) => (
        <Outline key={i} points={points} frame={frame} kind={i === choice?.shape ? 'chosen' : 'own'} />
      ))}
      {gripsOn(shapes, frame).map((grip, i) => (
        <Handle key={i} at={grip.at} frame={frame} kind={kindOf(grip)} />
      ))}
    </>
  );
}
