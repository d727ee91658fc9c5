import type * as v from 'valibot';
import { BEAT_MS, CLOSED, PROTOCOL, readMessage } from '../contract/device-messages';
import { Watched } from '../core/watched';

/** `closed` is before it is opened, and after. */
export type LineState = 'closed' | 'opening' | 'open' | 'lost' | keyof typeof CLOSED;

const SILENCE_MS = 3.5 * BEAT_MS;
const RETRY_MS = 1000;
/** After these, trying again unasked would only be refused again. */
const FINAL: LineState[] = ['otherVersion', 'removed', 'linkChanged', 'replaced'];

/** A socket to the server that served this page. It opens again by itself after it is lost. */
export class ServerLine<Heard, Said> {
  readonly state = new Watched<LineState>('closed');
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly schema: v.GenericSchema<unknown, Heard>,
    private readonly hear: (message: Heard) => void,
    private readonly parameters: Record<string, string> = {},
  ) {}

  open(): void {
    this.#drop();
    const query = new URLSearchParams({ ...this.parameters, version: String(PROTOCOL) });
    const socket = new WebSocket(`ws://${location.host}${location.pathname.replace(/\/$/, '')}/socket?${query}`);
    this.#socket = socket;
    if (this.state.value === 'closed') this.state.value = 'opening';
    this.#wait(SILENCE_MS, () => this.#lose('lost'));
    socket.onmessage = ({ data }) => {
      this.#wait(SILENCE_MS, () => this.#lose('lost'));
      this.state.value = 'open';
      const message = readMessage(this.schema, data);
      if (message) this.hear(message);
    };
    socket.onclose = ({ code }) => {
      const reasons = Object.keys(CLOSED) as (keyof typeof CLOSED)[];
      this.#lose(reasons.find((reason) => CLOSED[reason] === code) ?? 'lost');
    };
  }

  close(): void {
    this.#drop();
    this.state.value = 'closed';
  }

  /** Nothing is kept to be sent later, when it might no longer be meant. */
  send(message: Said | Uint8Array<ArrayBuffer>): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(message instanceof Uint8Array ? message : JSON.stringify(message));
  }

  #lose(why: LineState): void {
    this.#drop();
    if (!FINAL.includes(why)) this.#wait(RETRY_MS, () => this.open());
    this.state.value = why;
  }

  #wait(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
