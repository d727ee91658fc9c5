import * as v from 'valibot';
import { holds } from '../../contract/id-schemas';
import { clip, handout, mapView, playerText, playerViewSchema } from '../../contract/player-view';
import { finite, listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { SessionWith } from '../../core/session';
import type { MapSession } from '../map/rules/state';

/** What the GM has put on the players' screen. */
const screen = v.object({
  image: v.optional(v.nullable(handout), null),
  text: v.optional(v.nullable(playerText), null),
  clip: v.optional(v.nullable(clip), null),
  blank: v.optional(v.boolean(), false),
});

const sight = v.union([v.object({ at: finite, text: playerText }), v.object({ at: finite, image: handout })]);

/** `id` is the players' picture of the map. */
const seenMap = v.object({
  id: holds.picture,
  ...v.pick(mapView, ['fog', 'patches', 'insets', 'ink']).entries,
});

export type Sight = v.InferOutput<typeof sight>;

export type SeenMap = v.InferOutput<typeof seenMap>;

export const screenFields = {
  screen: v.optional(screen, {}),
  /** The whole view is kept, so that no later act or rebuild can add to it. */
  frozen: v.optional(v.nullable(playerViewSchema), null),
  /** The words and pictures that reached the players' screen, in order, each once. */
  sights: listOf(sight),
  /** Each map as it was when it left their screen. The one on it now is not kept twice. */
  seenMaps: listOf(seenMap),
};

export type ScreenSession = SessionWith<typeof screenFields> & MapSession;

export const act = actsOn<ScreenSession>();
