import type { PdfTools } from '../../importer';

export interface Encoded {
  extension: 'png' | 'jpg';
  bytes: Uint8Array;
}

const ROWS_SAMPLED = 48;
/** A cut-out any larger is too heavy as a PNG. */
const MOST_CLEAR_PIXELS = 2.5e6;

function contextOf(canvas: OffscreenCanvas) {
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('there is no memory for a picture');
  return context;
}

/** The shares of the pixels that are clear, that match their neighbour, and that are neither clear nor near black. */
function survey(canvas: OffscreenCanvas) {
  let [clear, flat, light] = [0, 0, 0];
  for (let row = 0; row < ROWS_SAMPLED; row++) {
    const y = Math.floor(((row + 0.5) * canvas.height) / ROWS_SAMPLED);
    const { data } = contextOf(canvas).getImageData(0, y, canvas.width, 1);
    for (let i = 0; i < data.length; i += 4) {
      if ((data[i + 3] ?? 0) < 128) clear++;
      else if (Math.max(data[i] ?? 0, data[i + 1] ?? 0, data[i + 2] ?? 0) > 80) light++;
      if (data[i] === data[i - 4] && data[i + 1] === data[i - 3] && data[i + 2] === data[i - 2]) flat++;
    }
  }
  const all = ROWS_SAMPLED * canvas.width;
  return { clear: clear / all, flat: flat / all, light: light / all };
}

/** Flat colour as PNG, and paintings as JPEG. Bare ink always gets white paper, or a dark page would swallow it. */
export async function encode(canvas: OffscreenCanvas, mayBeClear: boolean, tools: PdfTools): Promise<Encoded> {
  const { clear, flat, light } = survey(canvas);
  const isCutOut = mayBeClear && clear > 0.02 && light > 0.05 && canvas.width * canvas.height <= MOST_CLEAR_PIXELS;
  if (!isCutOut) {
    const paper = Object.assign(contextOf(canvas), { globalCompositeOperation: 'destination-over', fillStyle: '#fff' });
    paper.fillRect(0, 0, canvas.width, canvas.height);
  }
  const isPng = isCutOut || flat > 0.8;
  const bytes = await tools.encode(canvas, isPng ? 'png' : 'jpeg');
  canvas.width = canvas.height = 1;
  return { extension: isPng ? 'png' : 'jpg', bytes };
}

const PLAN_SIDE = 600;
/** In pixels of the small copy. */
const WALL_LENGTH = 16;
/** In red, green and blue together. */
const CONTRAST = 45;

/** Whether many of its edges are straight walls, both level and upright, as in a floor plan and few other pictures. */
export function looksLikePlan(picture: OffscreenCanvas, tools: PdfTools): boolean {
  const scale = Math.min(1, PLAN_SIDE / Math.max(picture.width, picture.height));
  const [across, down] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const small = Object.assign(contextOf(tools.canvas(across, down)), {
    fillStyle: '#fff',
    imageSmoothingQuality: 'medium',
  });
  small.fillRect(0, 0, across, down);
  small.drawImage(picture, 0, 0, across, down);
  const { data } = small.getImageData(0, 0, across, down);
  const grey = (i: number) => (data[i * 4] ?? 0) + (data[i * 4 + 1] ?? 0) + (data[i * 4 + 2] ?? 0);
  const hasWalls = (lines: number, length: number, toNext: number, along: number) => {
    let [edges, inWalls, walls] = [0, 0, 0];
    for (let line = 4; line < lines - 5; line++) {
      for (let i = 0, run = 0, side = 0; i <= length; i++) {
        const at = line * toNext + i * along;
        const change = i < length ? grey(at) - grey(at + toNext) : 0;
        const darker = Math.abs(change) > CONTRAST ? Math.sign(change) : 0;
        if (darker !== side) {
          edges += run;
          if (run >= WALL_LENGTH) [inWalls, walls] = [inWalls + run, walls + 1];
          [run, side] = [0, darker];
        }
        if (darker) run++;
      }
    }
    // Hatching and furniture are edges too, but a plan that has them has many walls.
    return walls >= 14 && inWalls > edges * (walls >= 100 ? 0.1 : 0.4);
  };
  return hasWalls(down, across, across, 1) && hasWalls(across, down, 1, across);
}
