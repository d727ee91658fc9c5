import type { GameMap, Point } from '../../../runtime/contract/adventure';
import type { TracedMap } from '../../../runtime/trace/trace-map';
import type { PictureTools } from '../../project/picture-tools';
import type { Picture } from '../../project/project';
import { decode, remember, sizeOf, type Size } from './examine';
import { resample } from './resample';

function gridOf({ grid }: TracedMap<string>, { width, height }: Size): Pick<GameMap, 'grid' | 'gridOffset'> | null {
  const pixels = (percent: number, of: number) => Math.round(percent * of) / 100;
  const offset: Point | null = grid && [pixels(grid.offset[0], width), pixels(grid.offset[1], height)];
  return grid && offset && { grid: pixels(grid.size, width), gridOffset: offset };
}

/** A larger picture would take too long to scale here, so the canvas does some of it. */
const MOST_RESAMPLED = 16_000_000;

/** The same pixels in the command and in every browser, so that they trace the same rooms. A drawing has none of its own. */
async function decodeAlike(picture: Picture, { width, height }: Size, wanted: Size, tools: PictureTools) {
  if (picture.media.type === 'image/svg+xml') return decode(picture, wanted, tools);
  const scale = Math.min(1, Math.sqrt(MOST_RESAMPLED / (width * height)));
  const whole = await decode(picture, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) }, tools);
  return whole && resample(whole, wanted);
}

/** The map, with its grid if none is written, and a shape for each pin that has none written. */
export async function withTracedRooms(map: GameMap, picture: Picture, tools: PictureTools): Promise<GameMap> {
  const { printedKeys = {} } = map;
  const size = sizeOf(picture);
  const isWanted = (id: string) => !Object.hasOwn(map.shapes, id);
  const pins = Object.keys(map.pins).some(isWanted) ? map.pins : {};
  // A map with walls of its own has exact rooms.
  if (!size || map.rooms || (pins !== map.pins && map.grid !== null)) return map;
  const keyBoxes = Object.values(printedKeys).flatMap((boxes) =>
    boxes.map(([[left, top], [right, bottom]]) => ({ left, top, right, bottom })),
  );
  const traced = await remember(picture, ['rooms', pins, keyBoxes], tools, async () => {
    tools.onProgress({ step: `Tracing the rooms on ${picture.media.id}` });
    const { tracingSize } = await import('../../../runtime/trace/tracer');
    const { traceMap } = await import('../../../runtime/trace/trace-map');
    const pixels = await decodeAlike(picture, size, tracingSize(size.height / size.width), tools);
    return pixels && traceMap(pixels, pins, keyBoxes);
  });
  if (!traced) return map;
  const shapes = Object.entries(traced.shapes).flatMap(([id, all]) =>
    all && isWanted(id) ? [[id, all] as const] : [],
  );
  return {
    ...map,
    ...(map.grid === null && gridOf(traced, size)),
    ...(shapes.length > 0 && { tracedShapes: Object.fromEntries(shapes), unsure: traced.unsure.filter(isWanted) }),
  };
}
