// The saved form of the choices that a GM makes under "How it was read".
import * as v from 'valibot';
import { defineSaveFormat, versionAmongFields, type DataOf } from '../../runtime/contract/save-format';

const text = v.optional(v.string());
const list = v.optional(v.array(v.string()));
const point = v.tuple([v.number(), v.number()]);
const mapFix = v.object({
  area: v.string(),
  image: v.string(),
  pin: v.nullable(point),
  shapes: v.optional(v.array(v.array(point))),
});
const choices = v.object({
  areas: text,
  areas_under: text,
  places_under: list,
  people_under: list,
  reference_under: list,
  extra_areas: list,
  fold: list,
  system: text,
  extra_monsters: list,
  wandering: text,
  map: text,
  player_map: text,
  /** The only one that is no setting. */
  map_fixes: v.optional(v.array(mapFix)),
});

/** A draft's id, or the name of a picked folder, zip or book. A browser gives no path, and loose notes have no name. */
const origin = v.object({ kind: v.picklist(['draft', 'pick']), name: v.string() });

const adventureChoices = v.object({
  id: v.string(),
  origin,
  /** The adventure's first note. Empty for a draft that has not been built yet. */
  note: v.string(),
  /** Only for naming it to the GM. */
  title: v.string(),
  /** Of its text. Version 2 had a sample of another kind, which can't be compared. */
  sketch: text,
  choices,
});

const box = v.object({ left: v.number(), top: v.number(), right: v.number(), bottom: v.number() });

/** What the GM has pointed at in a PDF. */
export const corrections = v.object({
  headings: v.optional(v.record(v.string(), v.picklist(['area', 'heading']))),
  boxes: v.optional(v.record(v.string(), v.picklist(['aloud', 'note', 'plain']))),
  adventure: text,
  maps: v.optional(v.array(v.object({ page: v.number(), box, isMap: v.boolean() }))),
});

const versionOne = v.looseObject({ titles: v.record(v.string(), v.unknown()) });

/** Version 1 knew an adventure only by its title. */
function listTitles(data: unknown): unknown {
  const { titles, ...rest } = v.parse(versionOne, data);
  return { ...rest, byTitle: Object.entries(titles).map(([title, chosen]) => ({ title, choices: chosen })) };
}

export const choicesFormat = defineSaveFormat({
  name: 'choices',
  schema: v.object({
    adventures: v.optional(v.array(adventureChoices), () => []),
    /** Which adventure to build from a folder of several, by `folderKey`. Null is all the notes as one. */
    folders: v.optional(v.record(v.string(), v.nullable(v.string())), () => ({})),
    /** By the hash of the PDF's bytes. */
    books: v.optional(v.record(v.string(), corrections)),
    /** From version 1. The first adventure that they fit takes them. */
    byTitle: v.optional(v.array(v.object({ title: v.string(), choices, isTaken: v.optional(v.boolean()) })), () => []),
  }),
  migrations: [listTitles, (data) => data],
  bare: versionAmongFields,
});

/** Settings that win over the file's. An empty one takes the file's away. */
export type Choices = v.InferOutput<typeof choices>;
export type Origin = v.InferOutput<typeof origin>;
export type AdventureChoices = v.InferOutput<typeof adventureChoices>;
export type SavedChoices = DataOf<typeof choicesFormat>;

/** All that a build needs to find its choices. */
export interface Remembered extends SavedChoices {
  origin: Origin;
}
