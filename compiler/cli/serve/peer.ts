import type { WebSocket } from 'ws';

/** Beats in a row with no answer, after which the other end is taken to have gone. */
const MOST_MISSED = 8;

/** One end of a socket. However slowly it reads, at most one `latest` message waits for it. */
export class Peer<Message extends object> {
  #missed = 0;
  #isSending = false;
  #waiting: (() => Message) | null = null;

  constructor(
    readonly socket: WebSocket,
    /** `isBinary` tells a file from a message. */
    hear: (data: Buffer, isBinary: boolean) => void,
  ) {
    socket.on('message', (data, isBinary) => this.isOpen && hear(data as Buffer, isBinary));
    socket.on('pong', () => (this.#missed = 0));
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: Message | { type: 'beat' }): void {
    this.socket.send(JSON.stringify(message));
  }

  /** For a message that makes the one before it needless. It is composed when its turn comes. */
  sendLatest(compose: () => Message): void {
    this.#waiting = this.#isSending ? compose : null;
    if (this.#isSending) return;
    this.#isSending = true;
    this.socket.send(JSON.stringify(compose()), () => {
      this.#isSending = false;
      if (this.#waiting && this.isOpen) this.sendLatest(this.#waiting);
    });
  }

  /** A browser answers a ping by itself, but lets its page hear only a message. */
  beat(): void {
    if (++this.#missed > MOST_MISSED) this.socket.terminate();
    else if (this.isOpen) {
      this.socket.ping();
      this.send({ type: 'beat' });
    }
  }
}
