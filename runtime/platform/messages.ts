import * as v from 'valibot';
import { playerViewSchema } from '../session/player-view';

export const PLAYER_HASH = '#player';

/** Names both the players' window and the channel, so two adventures never cross. */
export const screenName = (adventure: string) => `castellan-players-${encodeURIComponent(adventure)}`;

/** On `file://` every origin is "null", so a message is trusted by its source and its shape. */
export const viewMessage = v.object({
  type: v.literal('view'),
  adventure: v.string(),
  /** One load of the GM's page. */
  sender: v.string(),
  sequence: v.number(),
  view: playerViewSchema,
  media: v.array(v.tuple([v.string(), v.instance(Blob)])),
});

export const heartbeatMessage = v.object({
  type: v.picklist(['here', 'gone']),
  adventure: v.string(),
  /** The last view that it drew. */
  sender: v.string(),
  sequence: v.number(),
});

export type ViewMessage = v.InferOutput<typeof viewMessage>;
export type HeartbeatMessage = v.InferOutput<typeof heartbeatMessage>;

/** WebKit's channels don't reach between local files, and some settings forbid them: `postMessage` covers both. */
export function openChannel(adventure: string): BroadcastChannel | null {
  try {
    return new BroadcastChannel(screenName(adventure));
  } catch {
    return null;
  }
}
