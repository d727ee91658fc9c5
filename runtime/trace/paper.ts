import { quantile, recolour, valueAt, type Plane } from './mask';

/** How far plain paper strays from its tone, in a JPEG too. */
const GRAIN = 6;

/** The tone of the plain ground that the map is drawn on. Null where the painting runs to the edges. */
export function paperOf(grey: Plane): number | null {
  const rim: number[] = [];
  for (let along = 0.005; along < 1; along += 0.01) {
    // A little way in, to miss a frame.
    for (const inset of [0.015, 0.985]) {
      rim.push(valueAt(grey, along * grey.width, inset * grey.height));
      rim.push(valueAt(grey, inset * grey.width, along * grey.height));
    }
  }
  const tone = quantile(rim, 0.5);
  return rim.filter((one) => Math.abs(one - tone) < GRAIN).length > rim.length * 0.6 ? tone : null;
}

/** Reads the paper as rock and all else as floor, whatever is painted on it. */
export const silhouetteOf = (grey: Plane, paper: number) =>
  recolour(grey, (tone) => (Math.abs(tone - paper) < GRAIN * 4 ? 100 : 0));
