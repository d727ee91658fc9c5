import * as v from 'valibot';
import { playerViewSchema } from './player-view';
import { finite, point } from './schema';

export const PLAYER_HASH = '#player';

/** Names both the players' window and the channel, so two adventures never cross. */
export const screenName = (adventure: string) => `castellan-players-${encodeURIComponent(adventure)}`;

/** What the screen draws that is no part of play, and so is not saved with it. */
export const cues = v.object({
  /** CSS pixels to the inch on the players' display, once it has been measured. */
  inch: v.nullable(finite),
  /** Whether to draw inch squares to measure by. */
  ruler: v.boolean(),
  ping: v.nullable(v.object({ at: point, serial: finite })),
});

const size = v.object({ width: finite, height: finite });

/** What the players' window says of itself. */
const report = v.object({
  window: size,
  display: size,
  pixelRatio: finite,
  isFullScreen: v.boolean(),
  /** How the clip that began at `started` has fared. */
  clip: v.nullable(v.object({ started: finite, state: v.picklist(['playing', 'refused', 'unplayable', 'ended']) })),
});

/** On `file://` every origin is "null", so a message is trusted by its source and its shape. */
export const viewMessage = v.object({
  type: v.literal('view'),
  adventure: v.string(),
  /** One load of the GM's page. */
  sender: v.string(),
  sequence: v.number(),
  view: playerViewSchema,
  cues,
  media: v.array(v.strictTuple([v.string(), v.instance(Blob)])),
});

export const heartbeatMessage = v.object({
  /** The last two pass on the B key, pressed while the players' window had the keyboard. */
  type: v.picklist(['here', 'gone', 'blank', 'unblank']),
  adventure: v.string(),
  /** The last view that it drew. */
  sender: v.string(),
  sequence: v.number(),
  report,
});

/** Sent with the GM's click, which a browser may lend to the other window. */
export const FULL_SCREEN = 'castellan-full-screen';

export type Cues = v.InferOutput<typeof cues>;
export type Report = v.InferOutput<typeof report>;
export const NO_CUES: Cues = { inch: null, ruler: false, ping: null };

export type ViewMessage = v.InferOutput<typeof viewMessage>;
export type HeartbeatMessage = v.InferOutput<typeof heartbeatMessage>;
