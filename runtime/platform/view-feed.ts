import * as v from 'valibot';
import type { PlayerView } from '../session/player-view';
import { MediaLibrary } from './media';
import { openChannel, viewMessage, type HeartbeatMessage } from './messages';
import { Watched } from './watched';

const HEARTBEAT_MS = 500;

export interface Feed {
  view: PlayerView;
  media: MediaLibrary;
}

/** The players' end of the line. All that their window draws arrives here, pictures included. */
export function openViewFeed(adventure: string, untilThen: PlayerView): Watched<Feed> {
  const blobs = new Map<string, Blob>();
  const newLibrary = () => new MediaLibrary((id) => Promise.resolve(blobs.get(id) ?? null));
  const feed = new Watched<Feed>({ view: untilThen, media: newLibrary() });
  const channel = openChannel(adventure);
  let seen = { sender: '', sequence: 0 };

  function hear(data: unknown): void {
    const { success, output: message } = v.safeParse(viewMessage, data);
    if (!success || message.adventure !== adventure) return;
    const sameSender = message.sender === seen.sender;
    if (sameSender && message.sequence <= seen.sequence) return;
    seen = { sender: message.sender, sequence: message.sequence };
    // A page that was rebuilt may have other pictures under the same names.
    if (!sameSender) blobs.clear();
    for (const [id, blob] of message.media) blobs.set(id, blob);
    feed.value = { view: message.view, media: sameSender ? feed.value.media : newLibrary() };
  }

  function beat(type: HeartbeatMessage['type']): void {
    const message: HeartbeatMessage = { type, adventure, ...seen };
    channel?.postMessage(message);
    (window.opener as Window | null)?.postMessage(message, '*');
  }

  channel?.addEventListener('message', ({ data }) => hear(data));
  addEventListener('message', ({ data, source }) => {
    if (source && source === window.opener) hear(data);
  });
  addEventListener('pagehide', () => beat('gone'));
  setInterval(() => beat('here'), HEARTBEAT_MS);
  beat('here');
  return feed;
}
