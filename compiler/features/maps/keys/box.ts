import { heightOf, widthOf } from '../../../core/box';

/** In pixels. `right` and `bottom` are just past the last ones. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const middleOf = (box: Box) => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });
const areaOf = (box: Box) => widthOf(box) * heightOf(box);

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > 0 && height > 0 ? width * height : 0;
}

/** How nearly they are one box, from 0 to 1. */
export const likeness = (a: Box, b: Box) => sharedArea(a, b) / (areaOf(a) + areaOf(b) - sharedArea(a, b));

/** The share of the smaller that lies in the other. */
export const overlap = (a: Box, b: Box) => sharedArea(a, b) / Math.min(areaOf(a), areaOf(b));

export const boxRound = (boxes: readonly Box[]): Box => ({
  left: Math.min(...boxes.map(({ left }) => left)),
  top: Math.min(...boxes.map(({ top }) => top)),
  right: Math.max(...boxes.map(({ right }) => right)),
  bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
});

export const scaled = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left * by,
  top: top * by,
  right: right * by,
  bottom: bottom * by,
});
