// A key that touches a wall or its ring is no blob. Once the other keys have given their ink and height, it is
// looked for wherever that ink is gathered in a spot of that size.
import type { Box } from './box';
import { summerOf, type Plane } from './planes';

/** How far short of the keys' ink a pixel may be and still count, of 255. */
const INK_LEEWAY = 70;
const MOST_SPOTS = 1500;
/** In heights. */
const [WIDTH, MARGIN, STEP] = [0.65, 0.3, 1 / 6];

/** The boxes that are most like a character: inked from top to bottom, with less ink round them. */
export function findSpots(plane: Plane, ink: number, keyHeight: number): Box[] {
  const count = summerOf(plane, (at) => Number(Math.abs((plane.data[at] ?? 0) - ink) < INK_LEEWAY));
  const inPixels = (heights: number) => Math.max(1, Math.round(heights * keyHeight));
  const height = inPixels(1);
  const width = inPixels(WIDTH);
  const margin = inPixels(MARGIN);
  const step = inPixels(STEP);
  const third = inPixels(1 / 3);
  const area = width * height;
  const frame = (width + margin * 2) * (height + margin * 2) - area;

  const spots: { box: Box; score: number }[] = [];
  for (let top = margin; top + height + margin <= plane.height; top += step) {
    for (let left = margin; left + width + margin <= plane.width; left += step) {
      const right = left + width;
      const bottom = top + height;
      const inside = count(left, top, right, bottom);
      if (inside < area * 0.15 || inside > area * 0.85) continue;
      const ends = Math.min(count(left, top, right, top + third), count(left, bottom - third, right, bottom));
      const around = count(left - margin, top - margin, right + margin, bottom + margin) - inside;
      const score = inside / area - around / frame;
      if (ends > inside * 0.12 && score > 0.08) spots.push({ box: { left, top, right, bottom }, score });
    }
  }

  // One spot to a cell, so that a thick wall doesn't take them all.
  const cells = new Map<number, Box>();
  for (const { box } of spots.sort((a, b) => b.score - a.score)) {
    const cell = Math.floor(box.top / (height * 0.7)) * plane.width + Math.floor(box.left / (width * 0.8));
    if (!cells.has(cell)) cells.set(cell, box);
    if (cells.size === MOST_SPOTS) break;
  }
  return [...cells.values()];
}

/** The box, and those a little to each side of it. */
export function boxesAbout({ left, top, right, bottom }: Box): Box[] {
  const step = (bottom - top) / 7;
  return [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((across) => ({
      left: left + across * step,
      top: top + down * step,
      right: right + across * step,
      bottom: bottom + down * step,
    })),
  );
}
