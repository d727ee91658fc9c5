import * as v from 'valibot';
import { LOOKS, type Adventure, type Look } from './adventure';
import { box, ground, inset, patch } from './ground';
import { holds } from './id-schemas';
import { PLAYER_TAGS, type PlayerText } from './player-text';
import { count, finite, point } from './schema';

export const playerText: v.GenericSchema<PlayerText> = v.array(
  v.lazy(() =>
    v.union([v.string(), v.object({ type: v.literal('element'), tag: v.picklist(PLAYER_TAGS), children: playerText })]),
  ),
);

export const handout = v.object({ media: v.string(), credit: v.string() });

/** Begins the id of a picture that the GM pasted. No path within an adventure begins with a slash. */
export const PASTED = '/pasted/';

/** A sound or a video. `started` tells one playing of it from the next. */
export const clip = v.object({
  media: v.string(),
  isVideo: v.boolean(),
  loop: v.boolean(),
  volume: v.pipe(finite, v.minValue(0), v.maxValue(1)),
  started: finite,
});

export type Clip = v.InferOutput<typeof clip>;

/** How much of a light there is. A real-time light is measured in seconds, and any other in turns. */
export const flameFields = {
  name: v.string(),
  turns: count,
  left: finite,
  isRealTime: v.optional(v.boolean(), false),
  /** When a real-time light had `left` seconds left. Null while it is not burning down. */
  since: v.optional(v.nullable(finite), null),
  /** False once it is put out, which keeps what is left of it. */
  lit: v.optional(v.boolean(), true),
  /** A spell or the like, which counts down as a light does. */
  isEffect: v.optional(v.boolean(), false),
};

const place = v.object({ name: v.string(), members: v.array(v.string()), isFoe: v.boolean(), isActing: v.boolean() });

/** What the players may keep an eye on, whatever else is on their screen. */
const board = v.object({
  lights: v.array(v.object(flameFields)),
  clocks: v.array(v.object({ name: v.string(), segments: count, filled: count })),
  /** The day and hour in the game's world. */
  time: v.optional(v.string()),
  fight: v.nullable(v.object({ round: count, order: v.array(place) })),
  roll: v.optional(v.object({ total: finite, working: v.string(), by: v.optional(v.string()) })),
});

export type Board = v.InferOutput<typeof board>;

export const quarterTurns = v.picklist([0, 1, 2, 3]);

/** A creature on the map. It has no HP, and no name but the one that the players know. */
const token = v.object({
  /** Drawn at random, so that it says nothing of what it is or of how many there are. */
  id: v.string(),
  label: v.string(),
  at: point,
  /** Its width, in percent of the map's. */
  size: finite,
  side: v.picklist(['party', 'foes']),
  health: v.picklist(['well', 'bloodied', 'down']),
  isActing: v.boolean(),
  portrait: v.nullable(v.string()),
});

export type TokenView = v.InferOutput<typeof token>;

export const mapView = v.object({
  media: holds.picture,
  aspect: finite,
  fog: v.array(v.object({ cover: v.boolean(), ground })),
  patches: v.array(patch),
  /** The keys that the picture prints, which are painted out as patches are. */
  keys: v.optional(v.array(patch)),
  /** Only on the GM's own picture, which gets an even wall: the rooms that the players see into, and the secrets that they have found. */
  rooms: v.optional(v.array(v.array(point))),
  found: v.optional(v.array(patch)),
  insets: v.optional(v.array(inset)),
  box,
  turns: quarterTurns,
  /** Squares across the map, where each is to measure an inch. */
  squares: v.nullable(finite),
  markers: v.array(v.object({ label: v.string(), at: point })),
  tokens: v.optional(v.array(token)),
  /** The pen's lines, where they lie on uncovered ground. */
  ink: v.optional(v.array(v.array(point))),
  /** A square's size and one of its corners, in percent. */
  grid: v.optional(v.object({ step: point, origin: point, isDrawn: v.boolean() })),
});

/** What is placed on a map, or places it. All the rest is painted into its ground, and no other device is sent that. */
export const stagedMap = /* @__PURE__ */ v.pick(mapView, ['aspect', 'box', 'turns', 'squares', 'markers', 'tokens']);

/** An allowlist: what is not named here cannot reach the players' window. A frozen view is saved, so a new field needs a default. */
export const playerViewSchema = v.object({
  title: v.string(),
  subtitle: v.string(),
  look: v.picklist(LOOKS),
  map: v.nullable(mapView),
  image: v.nullable(handout),
  text: v.nullable(playerText),
  clip: v.nullable(clip),
  board: v.optional(v.nullable(board), null),
  blank: v.boolean(),
});

export type PlayerView = v.InferOutput<typeof playerViewSchema>;
export type Flame = Board['lights'][number];
export type MapView = v.InferOutput<typeof mapView>;
export type StagedMap = v.InferOutput<typeof stagedMap>;
/** What is painted over the players' picture. */
export type Retouching = Pick<MapView, 'patches' | 'keys' | 'rooms' | 'found' | 'insets'>;

export function titleCard({ title, subtitle }: Adventure, look: Look): PlayerView {
  return { title, subtitle, look, map: null, image: null, text: null, clip: null, board: null, blank: false };
}

/** The only files that the players' window is ever given. */
export const mediaIn = (view: PlayerView): string[] => [
  ...[view.map, view.image, view.clip].flatMap((shown) => shown?.media ?? []),
  ...new Set(view.map?.tokens?.flatMap(({ portrait }) => portrait ?? [])),
];

/** Adds to the board. Parsing keeps only the fields that are listed above, so a clock's note stays behind. */
export function withBoard(view: PlayerView, part: Partial<Board>): PlayerView {
  return { ...view, board: v.parse(board, { lights: [], clocks: [], fight: null, ...view.board, ...part }) };
}
