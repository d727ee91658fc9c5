import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Canvas from '@napi-rs/canvas';
import { pngOrientation, type PictureTools } from '../internal';
import { diskMemory } from './memory';

type Matrix = [number, number, number, number, number, number];

/** By EXIF orientation, how a stored picture of side 1 is stood upright. The canvas does this itself only for JPEG. */
const UPRIGHT: Record<number, Matrix> = {
  2: [-1, 0, 0, 1, 1, 0],
  3: [-1, 0, 0, -1, 1, 1],
  4: [1, 0, 0, -1, 0, 1],
  5: [0, 1, 1, 0, 0, 0],
  6: [0, 1, -1, 0, 1, 0],
  7: [0, -1, -1, 0, 1, 1],
  8: [0, -1, 1, 0, 0, 1],
};

async function decode(bytes: Uint8Array, type: string, width: number, height: number) {
  // Listing the installed fonts takes longer than reading most adventures. A drawing's text still finds them by name.
  process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';
  try {
    // It is CommonJS, which `import` would first search for its exports.
    const { createCanvas, loadImage } = createRequire(import.meta.url)('@napi-rs/canvas') as typeof Canvas;
    const picture = await loadImage(bytes);
    // A drawing is drawn at the size that it is given, and would be blurred if stretched.
    if (type === 'image/svg+xml') Object.assign(picture, { width, height });
    const pen = createCanvas(width, height).getContext('2d');
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = 'high';
    pen.scale(width, height);
    const upright = type === 'image/png' && UPRIGHT[pngOrientation(bytes) ?? 1];
    if (upright) pen.transform(...upright);
    pen.drawImage(picture, 0, 0, 1, 1);
    return { width, height, data: pen.getImageData(0, 0, width, height).data };
  } catch {
    // The package is optional, and a picture may be damaged past its header.
    return null;
  }
}

export const pictureTools = (readsKeys: boolean, onProgress: PictureTools['onProgress']): PictureTools => ({
  decode,
  keyNetworks: async () => (readsKeys ? readFile(join(import.meta.dirname, 'key-networks.bin')) : null),
  memory: diskMemory,
  onProgress,
});
