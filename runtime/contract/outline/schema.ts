import * as v from 'valibot';
import type { Adventure } from '../adventure';
import { patch } from '../ground';
import { holds } from '../id-schemas';
import { listOf, point } from '../schema';

const numberOrDice = v.union([v.number(), v.string()]);

/** No longer in the adventure. It is remembered, so that its progress can come back with it. */
const gone = v.optional(v.boolean());

const area = v.object({
  id: holds.area,
  key: v.string(),
  name: v.string(),
  /** The folders and chapters that it lies in. */
  trail: v.optional(v.array(v.string())),
  /** A hash of its words. Empty where it has none. */
  words: v.string(),
  sketch: v.optional(v.string()),
  /** The names of those whose HP it gives. */
  monsters: listOf(v.string()),
  gone,
});

/** A mention of a monster, or a stat block. */
const group = v.object({
  id: holds.creature,
  area: holds.area,
  name: v.string(),
  /** One value for each member. Empty where the file gives no HP. */
  hp: v.array(numberOrDice),
  /** The number of members is rolled, and `hp` repeats for as many as there are. */
  isRolled: v.optional(v.boolean()),
  count: v.nullable(numberOrDice),
  /** Of the mention's sentence, or of the stats. */
  sketch: v.string(),
  /** The same for as long as no group in its area changes. */
  place: v.string(),
  /** Members that are no longer listed, and have progress. */
  left: v.optional(v.array(v.object({ member: v.string(), hp: numberOrDice }))),
  /** It comes from a save of version 2, which tells nothing but its id. */
  isIdOnly: v.optional(v.boolean()),
  /** It might have been any of several. It comes back only once its area is as it was. */
  isDoubtful: v.optional(v.boolean()),
  gone,
});

const picture = v.object({ path: v.string(), hash: v.string() });

const map = v.object({
  id: holds.map,
  name: v.string(),
  image: v.nullable(picture),
  playerImage: v.nullable(picture),
  /** In pixels. */
  size: point,
  /** What the file says of each area. `shape` is a hash, and empty for none. */
  pins: v.array(v.object({ area: holds.area, at: point, shape: v.string() })),
  patches: v.array(patch),
  /** The printed keys that are painted out for the players. */
  keys: v.optional(v.array(patch)),
  gone,
});

/** Saved beside a game: enough of the adventure to tell what a rebuild has changed. Version 2 had the first four. */
export const outlineSchema = v.object({
  areas: v.array(area),
  monsters: listOf(v.string()),
  tables: listOf(v.string()),
  clocks: listOf(v.string()),
  sections: v.optional(v.array(area)),
  groups: v.optional(v.array(group)),
  maps: v.optional(v.array(map)),
  /** Of all the text. */
  sketch: v.optional(v.string()),
  /** A hash of all the rest, less what is gone. */
  edition: v.optional(v.string()),
});

export type Outline = v.InferOutput<typeof outlineSchema>;
export type OutlinedArea = v.InferOutput<typeof area>;
export type OutlinedGroup = v.InferOutput<typeof group>;
export type OutlinedMap = v.InferOutput<typeof map>;

/** A page is given its outline, so that opening it need not read all the text. */
export type PageAdventure = Adventure & { outline: Outline };

export const present = <T extends { gone?: boolean | undefined }>(list: readonly T[] = []): T[] =>
  list.filter((item) => !item.gone);
