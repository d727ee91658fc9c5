import { growRound } from './distance';
import {
  areaOf,
  blank,
  boxRound,
  crop,
  maskOf,
  quantile,
  sideOf,
  spokes,
  valueAt,
  type Plane,
  type Spot,
} from './mask';
import type { FoundKey } from './printed-key';

/** A key's circle, as a share of the picture's side. */
const RADIUS = { least: 0.008, usual: 0.024, most: 0.032 };
const SPOKES = spokes(24);

/** How much darker a circle is than the ground just inside it, nearly all the way round. */
function ringContrast(grey: Plane, [x, y]: Spot, radius: number): number {
  const lines: number[] = [];
  const insides: number[] = [];
  // A circle drawn by hand is not quite round.
  const slack = Math.max(0.7, radius * 0.09);
  let misses = 0;
  for (const [dx, dy] of SPOKES) {
    const toneAt = (out: number) => valueAt(grey, x + dx * out, y + dy * out);
    const line = Math.min(toneAt(radius - slack), toneAt(radius), toneAt(radius + slack));
    const inside = toneAt(radius - slack - 2);
    if (inside - line < 15 && ++misses > 3) return 0;
    lines.push(line);
    insides.push(inside);
  }
  const ground = quantile(insides, 0.75);
  const contrast = ground - quantile(lines, 0.3);
  const isEven = ground - quantile(lines, 0.85) > contrast * 0.35 && ground - quantile(insides, 0.25) < contrast * 0.5;
  return isEven ? quantile(insides, 0.3) - quantile(lines, 0.7) : 0;
}

/** One square of a heavy grid can hold a circle within its lines. It has dark corners, and light floor beside it. */
function isGridSquare(grey: Plane, [x, y]: Spot, radius: number, dark: number): boolean {
  const isDark = (dx: number, dy: number) => valueAt(grey, x + dx * radius, y + dy * radius) < dark;
  const corners = [-0.95, 0.95].flatMap((dx) => [isDark(dx, -0.95), isDark(dx, 0.95)]);
  const sides = [-1.5, 1.5].flatMap((out) => [isDark(out, 0), isDark(0, out)]);
  return corners.filter(Boolean).length >= 3 && sides.filter(Boolean).length <= 2;
}

/** A number in a circle, which it fills better than it would a round room. */
export function circledNumberAt(grey: Plane, pin: Spot): FoundKey | null {
  const side = sideOf(grey);
  let best = { contrast: 20, centre: pin, radius: 0 };
  for (let radius = Math.max(5, side * RADIUS.least); radius < side * RADIUS.most; radius += 1) {
    const stray = Math.round(radius * 0.35);
    for (let dy = -stray; dy <= stray; dy++) {
      for (let dx = -stray; dx <= stray; dx++) {
        const centre: Spot = [pin[0] + dx, pin[1] + dy];
        const contrast = ringContrast(grey, centre, radius);
        if (contrast > best.contrast) best = { contrast, centre, radius };
      }
    }
  }
  const { contrast, centre, radius } = best;
  if (!radius) return null;
  const inside = crop(grey, boxRound(centre, radius * 0.55));
  const ground = quantile([...inside.data], 0.9);
  if (areaOf(maskOf(inside, (tone) => tone < ground - contrast / 2)) < inside.data.length * 0.16) return null;
  if (isGridSquare(grey, centre, radius, ground - contrast)) return null;
  const outer = radius * 1.12 + 3;
  const box = boxRound(centre, outer + 2);
  const dot = blank(crop(grey, box));
  dot.data[dot.data.length >> 1] = 1;
  return {
    kind: 'circled',
    height: radius * 2,
    isClear: radius < side * RADIUS.usual,
    box,
    mask: growRound(dot, outer),
  };
}
