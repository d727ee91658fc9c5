import * as v from 'valibot';
import { holds } from './id-schemas';
import { PASTED } from './player-view';
import { finite, listOf, point } from './schema';

const pixels = v.pipe(finite, v.minValue(1));

/** A picture that the GM made a map of in the page. A blank grid is one too. */
const addedMap = v.object({
  id: v.string(),
  name: v.string(),
  media: v.pipe(v.string(), v.startsWith(PASTED)),
  type: v.string(),
  width: pixels,
  height: pixels,
  /** The map that took its place, once it was written into the adventure's folder. */
  became: v.optional(holds.map),
});

export type AddedMap = v.InferOutput<typeof addedMap>;

export const addedMapFields = {
  addedMaps: listOf(addedMap),
  /** The pen's strokes, on any map. */
  ink: listOf(v.object({ map: holds.map, points: v.array(point) })),
};
