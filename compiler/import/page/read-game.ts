import * as v from 'valibot';
import { addedMapFields } from '../../../runtime/contract/added-maps';
import { additionFields } from '../../../runtime/contract/additions';
import { patch } from '../../../runtime/contract/ground';
import { finite, listOf, point } from '../../../runtime/contract/schema';

const onMap = { map: v.string(), area: v.string() };

/** Those fields of a game's preparation that can be written as Markdown. */
const preparation = v.object({
  ...additionFields,
  addedMaps: addedMapFields.addedMaps,
  pins: listOf(v.object({ ...onMap, at: point, over: v.nullable(point) })),
  droppedPins: listOf(v.object({ ...onMap, over: point })),
  shapes: listOf(v.object({ ...onMap, polygons: v.array(v.array(point)), over: v.array(v.array(point)) })),
  grids: listOf(v.object({ map: v.string(), size: finite, offset: point })),
  patches: listOf(v.object({ map: v.string(), patch })),
});

const isBase64 = (text: string) => text.length % 4 === 0 && !/[^A-Za-z\d+/]/.test(text.replace(/==?$/, ''));

const sessionFile = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    data: v.object({
      preparation: v.object({ state: preparation }),
      pictures: listOf(v.object({ id: v.string(), base64: v.pipe(v.string(), v.check(isBase64)) })),
    }),
  }),
);

export type Prepared = v.InferOutput<typeof preparation> & { pictures: { id: string; base64: string }[] };

export const nothingPrepared = (): Prepared => ({ ...v.parse(preparation, {}), pictures: [] });

/** What the GM had prepared, from a saved page's session file. Null where it can't be read. */
export function readPrepared(text: string): Prepared | null {
  const { success, output } = v.safeParse(sessionFile, text);
  return success ? { ...output.data.preparation.state, pictures: output.data.pictures } : null;
}
