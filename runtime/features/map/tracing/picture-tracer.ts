import { tracerFor, tracingSize, type Tracer } from '../../../trace/tracer';
import { newSheet } from '../paint/sheet';

// Only the latest is kept: an analysis takes megabytes, and is quick to redo.
let latest: { picture: HTMLImageElement; tracer: Tracer | null } | undefined;

function read(picture: CanvasImageSource, aspect: number): Tracer | null {
  const { width, height } = tracingSize(aspect);
  const pen = newSheet(width, height);
  // The GM sees a clear picture on white too.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);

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

/** The small copy, decoded and shrunk off the page's thread. Null for an SVG, or where the browser would shrink it crudely. */
async function shrunk(file: Blob, aspect: number): Promise<ImageBitmap | null> {
  const { width, height } = tracingSize(aspect);
  const browser = { knowsQuality: false };
  const copy = await createImageBitmap(file, {
    resizeWidth: width,
    resizeHeight: height,
    get resizeQuality() {
      browser.knowsQuality = true;
      return 'high' as const;
    },
  }).catch(() => null);
  return browser.knowsQuality ? copy : null;
}

/** Below this many pixels, a picture is read in place about as quickly. */
const LARGE = 6_000_000;
let preparing: { picture: HTMLImageElement; done: Promise<void> } | undefined;

/** Once this is done, `tracerOf` answers without holding the page up to decode a large picture. */
export function prepareTracer(picture: HTMLImageElement, file: Promise<Blob | null>, aspect: number): Promise<void> {
  async function prepare(): Promise<void> {
    const blob = picture.naturalWidth * picture.naturalHeight > LARGE && (await file);
    const copy = blob && (await shrunk(blob, aspect));
    if (copy) latest = { picture, tracer: read(copy, aspect) };
  }
  if (preparing?.picture !== picture) preparing = { picture, done: prepare() };
  return preparing.done;
}
