import * as v from 'valibot';
import { mediaIn, type PlayerView } from '../session/player-view';
import type { MediaLibrary } from './media';
import { heartbeatMessage, openChannel, PLAYER_HASH, screenName, type ViewMessage } from './messages';
import { Watched } from './watched';

/** The GM's end of the line to the players' window. */
export class PlayerWindow {
  readonly status = new Watched<'closed' | 'open' | 'blocked'>('closed');
  readonly name: string;
  readonly address = location.href.replace(/#.*|$/, PLAYER_HASH);
  #channel: BroadcastChannel | null;
  #window: Window | null = null;
  #sender = Math.random().toString(36).slice(2);
  #sequence = 0;
  #latest: ViewMessage | null = null;

  constructor(
    private readonly adventure: string,
    private readonly media: MediaLibrary,
  ) {
    this.name = screenName(adventure);
    this.#channel = openChannel(adventure);
    this.#channel?.addEventListener('message', ({ data }) => this.#hear(data, null));
    addEventListener('message', ({ data, source }) => {
      if (source && 'opener' in source && source.opener === window) this.#hear(data, source);
    });
  }

  open(): void {
    if (this.#window && !this.#window.closed && this.status.value === 'open') {
      this.#window.focus();
      return;
    }
    this.#window = window.open(this.address, this.name, 'popup,width=1280,height=720');
    if (!this.#window) this.status.value = 'blocked';
  }

  /** Sends the whole view, with the pictures that it shows and no others. */
  async show(view: PlayerView): Promise<void> {
    const sequence = ++this.#sequence;
    const media: ViewMessage['media'] = [];
    for (const id of mediaIn(view)) {
      const blob = await this.media.blob(id);
      if (blob) media.push([id, blob]);
    }
    if (sequence !== this.#sequence) return;
    this.#latest = { type: 'view', adventure: this.adventure, sender: this.#sender, sequence, view, media };
    this.#send();
  }

  #send(): void {
    if (!this.#latest) return;
    this.#channel?.postMessage(this.#latest);
    if (this.#window && !this.#window.closed) this.#window.postMessage(this.#latest, '*');
  }

  #hear(message: unknown, source: Window | null): void {
    if (!v.is(heartbeatMessage, message) || message.adventure !== this.adventure) return;
    // After a reload of this page, the heartbeat is how it finds the window again.
    this.#window = source ?? this.#window;
    this.status.value = message.type === 'here' ? 'open' : 'closed';
    if (message.type === 'here' && (message.sender !== this.#sender || message.sequence < this.#sequence)) this.#send();
  }
}
