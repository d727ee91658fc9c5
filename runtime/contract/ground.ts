import * as v from 'valibot';
import type { Patch } from './adventure';
import { finite, point } from './schema';

/** A piece of a map, in percent. A stroke's radius is in percent of the width, and one point makes a circle. */
export const ground = v.variant('kind', [
  v.object({ kind: v.literal('polygon'), points: v.array(point) }),
  v.object({ kind: v.literal('stroke'), points: v.array(point), radius: finite }),
  // Old brushwork, dried into cells: `side` of them across the map and as many down. `points` only bound it.
  v.object({
    kind: v.literal('cells'),
    points: v.array(point),
    side: v.picklist<number[]>([64, 128, 256, 512, 1024, 2048]),
    rows: v.string(),
  }),
]);

export type Ground = v.InferOutput<typeof ground>;

/** A part of a map, in percent across and down. */
export const box = v.object({ left: finite, top: finite, right: finite, bottom: finite });

export type Box = v.InferOutput<typeof box>;

export type Fog = readonly { cover: boolean; ground: Ground }[];

export const patch: v.GenericSchema<Patch> = v.union([
  v.strictTuple([point, point]),
  v.strictTuple([point, point, point]),
]);

/** A piece of the GM's picture, for a secret that the party has found and that their own picture lacks. */
export const inset = v.object({
  box,
  address: v.pipe(v.string(), v.regex(/^data:image\/(?:png|webp);base64,[\w+/=]+$/)),
});

export type Inset = v.InferOutput<typeof inset>;
