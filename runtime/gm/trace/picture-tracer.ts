import { tracerFor, tracingSize, type Tracer } from '../../trace/tracer';

// Only the latest is kept: an analysis takes megabytes, and is quick to redo.
let latest: { picture: HTMLImageElement; tracer: Tracer | null } | undefined;

function read(picture: HTMLImageElement, aspect: number): Tracer | null {
  const { width, height } = tracingSize(aspect);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return null;
  // The GM sees a clear picture on white too.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  try {
    pen.drawImage(picture, 0, 0, width, height);
    return tracerFor(pen.getImageData(0, 0, width, height));
  } catch {
    // Some browsers won't give up the pixels of an SVG that holds HTML.
    return null;
  }
}

/** Traces on a small copy of the picture. Null where its pixels can't be read. */
export function tracerOf(picture: HTMLImageElement, aspect: number): Tracer | null {
  if (latest?.picture !== picture) latest = { picture, tracer: read(picture, aspect) };
  return latest.tracer;
}
