import type { Box, Shape } from './page';
import type { Matrix } from '../matrix';

/** How many points follow each step of a path: move, line, curve, quadratic curve, close. */
const POINTS = [1, 1, 3, 2, 0];

/** The box round each unbroken part of a path. */
export function shapesOf(path: ArrayLike<number>, [a, b, c, d, e, f]: Matrix, fill: string): Shape[] {
  const shapes: Shape[] = [];
  for (let i = 0; i < path.length;) {
    const step = path[i++] ?? 0;
    if (step === 0)
      shapes.push({ left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity, fill, isCurved: false });
    const shape = shapes.at(-1);
    const count = POINTS[step] ?? 0;
    for (let n = 0; n < count; n++) {
      const [across, up] = [path[i++] ?? 0, path[i++] ?? 0];
      if (!shape) continue;
      const [x, y] = [a * across + c * up + e, b * across + d * up + f];
      [shape.left, shape.right] = [Math.min(shape.left, x), Math.max(shape.right, x)];
      [shape.top, shape.bottom] = [Math.min(shape.top, y), Math.max(shape.bottom, y)];
      shape.isCurved ||= count > 1;
    }
  }
  return shapes;
}

/** An upright stroke has no width but its pen's, and that tells a bar beside some text from a rule between columns. */
export const thickened = (shape: Shape, thickness: number): Shape =>
  shape.right - shape.left < 0.01
    ? { ...shape, left: shape.left - thickness / 2, right: shape.right + thickness / 2 }
    : shape;

/** What is left of a box inside another. Its sides cross if that is nothing. */
export const clipped = <Part extends Box>(part: Part, clip: Box): Part => ({
  ...part,
  left: Math.max(part.left, clip.left),
  top: Math.max(part.top, clip.top),
  right: Math.min(part.right, clip.right),
  bottom: Math.min(part.bottom, clip.bottom),
});
