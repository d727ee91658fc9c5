// Passes messages between the GM's page and the devices. It decides nothing of the game, and keeps only the latest view.
import type { WebSocket } from 'ws';
import {
  BEAT_MS,
  CLOSED,
  fromDevice,
  fromGm,
  readMessage,
  TABLE_LIMITS,
  type Device,
  type FromGm,
  type Seat,
  type SharedTable,
  type ToDevice,
  type ToGm,
} from '../../../runtime/contract/device-messages';
import { HeldFiles } from './held-files';
import type { Keys } from './keys';
import { Peer } from './peer';
import { rateLimit } from './rate-limit';

/** Far more than a finger can do. */
const DEVICE_RATE = { perSecond: 5, burst: 20 };
/** For all devices together, so that many at their own limit can't bury the GM's page. */
const TABLE_RATE = { perSecond: 30, burst: 60 };

export class Relay {
  readonly files = new HeldFiles();
  #gm: Peer<ToGm> | null = null;
  /** In the order in which they chose their characters. Two tabs of one browser are one device, twice. */
  readonly #devices = new Map<Peer<ToDevice>, Device>();
  #table: SharedTable | null = null;
  #seats = new Map<string, Seat>();
  #coming: Extract<FromGm, { type: 'show' }> | null = null;
  readonly #mayAsk = rateLimit(TABLE_RATE);

  constructor(
    private readonly keys: Keys,
    private readonly playersLink: () => string,
  ) {
    setInterval(() => {
      for (const peer of [this.#gm, ...this.#devices.keys()]) peer?.beat();
    }, BEAT_MS).unref();
  }

  addGm(socket: WebSocket): void {
    this.#gm?.socket.close(CLOSED.replaced);
    const gm = new Peer<ToGm>(socket, (data, isBinary) => {
      const message = isBinary ? null : readMessage(fromGm, data.toString());
      if (message) this.#obey(message);
      else if (isBinary && this.files.add(data)) this.#showWhenComplete();
      else socket.close(CLOSED.invalid);
    });
    this.#gm = gm;
    socket.on('close', () => {
      if (this.#gm !== gm) return;
      this.#gm = null;
      this.#showAll();
    });
    this.#listDevices();
    this.#showAll();
  }

  addDevice(socket: WebSocket, id: string, address: string): void {
    const maySpeak = rateLimit(DEVICE_RATE);
    const peer: Peer<ToDevice> = new Peer(socket, (data, isBinary) => {
      if (maySpeak()) this.#hearDevice(peer, isBinary ? null : data.toString());
      else this.#drop(peer, CLOSED.flood);
    });
    if (this.keys.isRemoved(id)) socket.close(CLOSED.removed);
    else if (this.#devices.size >= TABLE_LIMITS.devices) socket.close(CLOSED.full);
    if (!peer.isOpen) return;
    for (const frame of ['ping', 'pong']) socket.on(frame, () => maySpeak() || socket.terminate());
    for (const end of ['error', 'close']) socket.on(end, () => this.#drop(peer, CLOSED.invalid));
    this.#devices.set(peer, { id, address, wants: null });
    this.#listDevices();
    this.#show(peer);
  }

  tellRebuilt(): void {
    this.#gm?.send({ type: 'rebuilt' });
  }

  #hearDevice(peer: Peer<ToDevice>, text: string | null): void {
    const device = this.#devices.get(peer);
    const message = readMessage(fromDevice, text);
    if (!device || !message) this.#drop(peer, CLOSED.invalid);
    else if (message.type === 'choose') {
      this.#devices.delete(peer);
      this.#devices.set(peer, { ...device, wants: message.character });
      this.#listDevices();
    } else if (!this.#gm) peer.send({ type: 'refusal', reason: 'The GM’s page is not open.' });
    else if (!this.#mayAsk()) peer.send({ type: 'refusal', reason: 'Too much is going on. Try again.' });
    else this.#gm.send({ type: 'request', device: device.id, request: message });
  }

  #obey(message: FromGm): void {
    switch (message.type) {
      case 'show':
        this.#coming = message;
        this.files.expect(message.table?.files ?? []);
        this.#showWhenComplete();
        break;
      case 'refuse':
        for (const peer of this.#peersOf(message.device)) peer.send({ type: 'refusal', reason: message.reason });
        break;
      case 'remove':
        this.keys.remove(message.device);
        for (const peer of this.#peersOf(message.device)) this.#drop(peer, CLOSED.removed);
        break;
      case 'changeLink':
        this.keys.changePlayersKey();
        for (const peer of this.#devices.keys()) this.#drop(peer, CLOSED.linkChanged);
        this.#listDevices();
    }
  }

  /** A view's new files follow it, and no device hears of it before they are here. */
  #showWhenComplete(): void {
    if (!this.#coming || !this.files.isComplete) return;
    this.#table = this.#coming.table;
    this.#seats = new Map(this.#coming.seats);
    this.#coming = null;
    this.#showAll();
  }

  #peersOf(device: string): Peer<ToDevice>[] {
    return [...this.#devices].flatMap(([peer, { id }]) => (id === device ? [peer] : []));
  }

  #drop(peer: Peer<ToDevice>, code: number): void {
    peer.socket.close(code);
    if (this.#devices.delete(peer)) this.#listDevices();
  }

  #listDevices(): void {
    this.#gm?.sendLatest(() => ({ type: 'devices', link: this.playersLink(), devices: [...this.#devices.values()] }));
  }

  #show(peer: Peer<ToDevice>): void {
    peer.sendLatest(() => ({
      type: 'table',
      table: this.#table,
      seat: this.#seats.get(this.#devices.get(peer)?.id ?? '') ?? null,
      isGmHere: this.#gm !== null,
      now: Date.now(),
    }));
  }

  #showAll(): void {
    for (const peer of this.#devices.keys()) this.#show(peer);
  }
}
