import { quantile, spotOf, stepsWhile, valueAt, type Box, type Plane } from './mask';

/** The pixels of a printed key, cropped to the box. */
export interface PrintedKey {
  box: Box;
  mask: Plane;
}

export interface FoundKey extends PrintedKey {
  kind: 'white' | 'circled';
  height: number;
  /** It could hardly be a room, so it needs no others like it to be believed. */
  isClear: boolean;
}

/** Paints the floor over a key. A wall that goes in at one side and comes out at the other is drawn through. */
export function eraseKey(grey: Plane, { box, mask }: PrintedKey): void {
  const toneBeyond = (x: number, y: number, dx: number, dy: number) => {
    const step = stepsWhile((out) => valueAt(mask, x + dx * out, y + dy * out), Infinity) + 1;
    return valueAt(grey, box.left + x + dx * step, box.top + y + dy * step, 255);
  };
  const pixels: { at: number; ends: number[] }[] = [];
  mask.data.forEach((covered, i) => {
    if (!covered) return;
    const [x, y] = spotOf(mask, i);
    if (valueAt(grey, box.left + x, box.top + y, -1) < 0) return;
    const ends = [toneBeyond(x, y, -1, 0), toneBeyond(x, y, 1, 0), toneBeyond(x, y, 0, -1), toneBeyond(x, y, 0, 1)];
    pixels.push({ at: (box.top + y) * grey.width + box.left + x, ends });
  });
  const floor = quantile(
    pixels.flatMap(({ ends }, n) => (n % 5 ? [] : ends)),
    0.55,
  );
  const offFloor = (tone: number) => Math.abs(tone - floor);
  const nearer = (a = floor, b = floor) => (offFloor(a) < offFloor(b) ? a : b);
  for (const { at, ends } of pixels) {
    const across = nearer(ends[0], ends[1]);
    const down = nearer(ends[2], ends[3]);
    const through = offFloor(across) > offFloor(down) ? across : down;
    grey.data[at] = offFloor(through) > Math.min(60, floor * 0.4) ? through : floor;
  }
}
