// pdfjs draws with these, and needs them as it loads. They must come from the same package as its canvases.
import { DOMMatrix, ImageData, Path2D } from '@napi-rs/canvas';

Object.assign(globalThis, { DOMMatrix, ImageData, Path2D });
