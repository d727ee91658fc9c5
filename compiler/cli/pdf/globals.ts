// pdfjs draws with these, and needs them as it loads. They must come from the same package as its canvases.
import { DOMMatrix, ImageData, Path2D } from '@napi-rs/canvas';

Object.assign(globalThis, { DOMMatrix, ImageData, Path2D });

const push = Object.getOwnPropertyDescriptor(Array.prototype, 'push') ?? {};

/** As it loads, pdfjs swaps in a far slower `push`, to mend a corner of the standard that nothing here meets. */
export const restorePush = () => void Object.defineProperty(Array.prototype, 'push', push);
