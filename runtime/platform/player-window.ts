import * as v from 'valibot';
import {
  FULL_SCREEN,
  heartbeatMessage,
  NO_CUES,
  PLAYER_HASH,
  screenName,
  type Cues,
  type Report,
  type ViewMessage,
} from '../contract/player-messages';
import { mediaIn, type PlayerView } from '../contract/player-view';
import type { GameStorage } from '../core/game';
import { isSameJson } from '../core/same-json';
import { Watched, type Watchable } from '../core/watched';
import { openChannel } from './channel';
import { inchOn, type Place } from './displays';
import type { MediaLibrary } from './media';
import { newId } from './storage';

/** A window that has not been heard from for this long may have gone without saying so. */
const SILENCE_MS = 10_000;

/** The GM's end of the line to the players. It is handed to the page. */
export interface Players {
  readonly status: Watched<'closed' | 'open' | 'blocked'>;
  /** Null while their screen is closed. */
  readonly report: Watchable<Report | null>;
  readonly cues: Watchable<Cues>;
  /** The B key, pressed while their screen had the keyboard. */
  readonly asked: Watchable<{ blank: boolean } | null>;
  /** For a link that opens their screen, where a popup is blocked. */
  readonly name: string;
  readonly address: string;
  open(): void;
  openAt(place: Place): void;
  fullScreen(): void;
  cue(change: Partial<Cues>): void;
  show(view: PlayerView): Promise<void>;
}

/** Players who watch a second window of this browser. */
export class PlayerWindow implements Players {
  readonly status = new Watched<'closed' | 'open' | 'blocked'>('closed');
  readonly report = new Watched<Report | null>(null);
  readonly cues = new Watched(NO_CUES);
  readonly asked = new Watched<{ blank: boolean } | null>(null);
  readonly name: string;
  readonly address = location.href.replace(/#.*|$/, PLAYER_HASH);
  #channel: BroadcastChannel | undefined;
  #window: Window | null = null;
  #sender = newId();
  #sequence = 0;
  #heardAt = 0;
  #latest: ViewMessage | null = null;

  constructor(
    private readonly adventure: string,
    private readonly media: MediaLibrary,
    /** Only the live tab feeds the players, or two tabs would take turns on their screen. */
    private readonly tab: GameStorage['lock']['status'],
    private readonly tell: (news: string) => void,
  ) {
    this.name = screenName(adventure);
    tab.watch(() => this.#send());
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
    // Another tab opened it, so this one can feed it but has no way to bring it forward.
    if (!this.#window && this.status.value === 'open' && Date.now() - this.#heardAt < SILENCE_MS)
      this.tell('The player screen is already open, in its own window.');
    else this.#launch('width=1280,height=720');
  }

  /** Opens the window afresh on that display: a page on disk may close another's window, but not move it. */
  openAt({ left, top, width, height }: Place): void {
    this.#window?.close();
    this.#launch(`left=${left},top=${top},width=${width},height=${height}`);
  }

  #launch(place: string): void {
    this.#window = window.open(this.address, this.name, `popup,${place}`);
    if (!this.#window) this.status.value = 'blocked';
  }

  /** Call it in a click. A page on disk can't lend its click, so the window then offers its button to the keyboard. */
  fullScreen(): void {
    const lent = { targetOrigin: '/', delegate: 'fullscreen' };
    this.#window?.postMessage(FULL_SCREEN, location.protocol === 'file:' ? { targetOrigin: '*' } : lent);
    this.#window?.focus();
  }

  cue(change: Partial<Cues>): void {
    this.cues.value = { ...this.cues.value, ...change };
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
    this.#latest = {
      type: 'view',
      adventure: this.adventure,
      sender: this.#sender,
      sequence,
      view,
      cues: this.cues.value,
      media,
    };
    this.#send();
  }

  #send(): void {
    if (this.#latest?.sequence !== this.#sequence || this.tab.value !== 'live') return;
    this.#channel?.postMessage(this.#latest);
    if (this.#window && !this.#window.closed) this.#window.postMessage(this.#latest, '*');
  }

  #hear(message: unknown, source: Window | null): void {
    if (!v.is(heartbeatMessage, message) || message.adventure !== this.adventure) return;
    if (message.type === 'blank' || message.type === 'unblank') {
      if (this.tab.value === 'live') this.asked.value = { blank: message.type === 'blank' };
      return;
    }
    const report = message.type === 'here' ? message.report : null;
    // After a reload of this page, the heartbeat is how it finds the window again.
    if (report) this.#window = source ?? this.#window;
    this.#heardAt = Date.now();
    this.status.value = report ? 'open' : 'closed';
    if (!isSameJson(report, this.report.value)) {
      this.report.value = report;
      if (report) this.cue({ inch: inchOn(report) });
    }
    if (report && (message.sender !== this.#sender || message.sequence < this.#sequence)) this.#send();
  }
}
