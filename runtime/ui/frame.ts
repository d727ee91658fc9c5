import type { Point } from '../contract/adventure';
import type { Size } from './use-size';

/** Where the whole map lies, in the pixels of whatever shows a part of it. */
export interface Frame extends Size {
  x: number;
  y: number;
}

export const centreOf = ({ width, height }: Size): Point => [width / 2, height / 2];

export const isWithin = ([x, y]: Point, { width, height }: Size): boolean =>
  x >= 0 && y >= 0 && x <= width && y <= height;

/** Where a mouse or a finger is in the window. */
export const clientPoint = ({ clientX, clientY }: MouseEvent | Touch): Point => [clientX, clientY];

/** As a style. */
export const atPixel = ([x, y]: Point) => ({ left: `${x}px`, top: `${y}px` });
