// Separate pieces of ink, among which are a map's letters.
import type { Box } from './box';
import type { Plane } from './planes';

/** 1 for ink. */
type Ink = Plane;

/** In pixels. `right` and `bottom` lie just outside it. */
export interface Blot extends Box {
  pixels: number[];
}

const sizeOf = ({ left, top, right, bottom }: Box) => Math.max(right - left, bottom - top);

/** The pieces whose longer side lies between these. */
export function blotsOf({ width, height, data }: Ink, least: number, most: number): Blot[] {
  const unseen = data.slice();
  const queue = new Int32Array(data.length);
  const neighbours = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const blots: Blot[] = [];
  for (let start = unseen.indexOf(1); start >= 0; start = unseen.indexOf(1, start)) {
    const box = { left: width, top: height, right: 0, bottom: 0 };
    let count = 1;
    queue[0] = start;
    unseen[start] = 0;
    for (let i = 0; i < count; i++) {
      const at = queue[i] ?? 0;
      const y = Math.floor(at / width);
      box.left = Math.min(box.left, at - y * width);
      box.right = Math.max(box.right, at - y * width + 1);
      box.top = Math.min(box.top, y);
      box.bottom = Math.max(box.bottom, y + 1);
      for (const step of neighbours)
        if (unseen[at + step]) {
          unseen[at + step] = 0;
          queue[count++] = at + step;
        }
    }
    if (sizeOf(box) >= least && sizeOf(box) <= most) blots.push({ ...box, pixels: [...queue.subarray(0, count)] });
  }
  return blots;
}

/** For each pixel of ink, the length of the run that it is in. A step of 1 goes across, and one of the width goes down. */
function runsOf({ data }: Ink, step: number): Uint16Array {
  const runs = new Uint16Array(data.length);
  for (let at = 0; at < data.length; at++) if (data[at]) runs[at] = at < step ? 1 : (runs[at - step] ?? 0) + 1;
  for (let at = data.length - step - 1; at >= 0; at--) if (data[at] && data[at + step]) runs[at] = runs[at + step] ?? 0;
  return runs;
}

/** The ink without its long straight lines, but for where a stroke crosses one. That frees a letter drawn on a wall. */
export function withoutLines(ink: Ink, longest: number): Ink {
  const data = ink.data.slice();
  const across = runsOf(ink, 1);
  const down = runsOf(ink, ink.width);
  for (const [lengths, thicknesses, step] of [
    [across, down, 1],
    [down, across, ink.width],
  ] as const)
    for (let start = 0; start < data.length; start++) {
      const length = lengths[start] ?? 0;
      if (length <= longest || ink.data[start - step]) continue;
      const along = Uint16Array.from({ length }, (_, i) => thicknesses[start + i * step] ?? 0);
      const usual = along.toSorted()[length >> 2] ?? 0;
      along.forEach((thickness, i) => {
        if (thickness <= usual + 1) data[start + i * step] = 0;
      });
    }
  return { ...ink, data };
}
