import JSZip from 'jszip';
import { PNG } from 'pngjs';

/** A PNG of one grey. */
export function png(shade = 0, width = 4, height = 3) {
  const picture = new PNG({ width, height });
  picture.data.fill(Buffer.from([shade, shade, shade, 255]));
  return PNG.sync.write(picture);
}

/** Source files from text or bytes, by path. */
export const sourceFiles = (contents) =>
  Object.entries(contents).map(([path, content]) => {
    const bytes = new Uint8Array(Buffer.from(content));
    return { path, size: bytes.length, read: async () => bytes };
  });

export function zip(contents) {
  const archive = new JSZip();
  for (const [path, content] of Object.entries(contents)) archive.file(path, content, { createFolders: false });
  return archive.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}
