import { toGm, type Device, type FromGm, type ToGm } from '../../contract/device-messages';
import { Watched } from '../../core/watched';
import type { MediaLibrary } from '../../platform/media';
import { ServerLine } from '../../platform/server-line';
import type { App } from '../../ui/app';
import { perApp } from '../../ui/per-app';
import { withRules } from '../../ui/use-game';
import { viewNow } from '../screen/feed-players';
import { screenRules } from '../screen/rules';
import { composeTable } from './compose-table';
import { MapTiles } from './map-tiles';
import { decide } from './requests';
import { deviceRules } from './rules';
import { mapOnShow, seatsOf } from './seats';
import type { SharedFile } from './shared-file';
import { SharedMedia } from './shared-media';

/** The GM's end of the line to the players' devices. */
class TableHost {
  readonly line = new ServerLine<ToGm, FromGm>(toGm, (message) => this.#hear(message));
  readonly devices = new Watched<Device[]>([]);
  readonly link = new Watched('');
  /** Whether the link's code is on the players' displays. */
  readonly isInviting = new Watched(false);
  readonly isRebuilt = new Watched(false);
  /** What the server has. */
  #sent = { message: '', files: new Set<string>() };
  #serial = 0;

  constructor(private readonly app: App) {}

  /** It is given the page's own library, so that a large map is not unpacked twice. */
  start(library: MediaLibrary): void {
    const { game, players, preferences } = this.app;
    const share = () => void this.#share(tiles, media);
    const tiles = new MapTiles(library);
    const media: SharedMedia = new SharedMedia(library, share, (news) => game.showToast(news));
    for (const watched of [game.session, preferences, players.cues, this.devices, this.isInviting])
      watched.watch(share);
    this.line.state.watch(() => {
      this.#sent = { message: '', files: new Set() };
      this.devices.value = [];
    });
    // Only the live tab has the game.
    const follow = (status: string) => (status === 'live' ? this.line.open() : this.line.close());
    game.storage.lock.status.watch(follow);
    follow(game.storage.lock.status.value);
  }

  #hear(message: ToGm): void {
    if (message.type === 'rebuilt') this.isRebuilt.value = true;
    if (message.type === 'devices') {
      this.link.value = message.link;
      this.devices.value = message.devices;
    }
    if (message.type === 'request') {
      const reason = decide(this.app, this.devices.value, message.device, message.request);
      if (reason) this.line.send({ type: 'refuse', device: message.device, reason });
    }
  }

  /** A later call overtakes one that is still painting, so what the GM has taken back meanwhile is never sent. */
  async #share(tiles: MapTiles, media: SharedMedia): Promise<void> {
    const serial = ++this.#serial;
    const isWanted = () => serial === this.#serial;
    // With nobody there, nothing is painted, and the server keeps nothing that could go stale.
    if (this.devices.value.length === 0) {
      this.#send({ type: 'show', table: null, seats: [] }, []);
      return;
    }
    const app = withRules(this.app, deviceRules, screenRules);
    const view = viewNow(app);
    const map = mapOnShow(view);
    const tiled = map && (await tiles.flatten(map, isWanted).catch(() => null));
    if (!isWanted()) return;
    const seats = seatsOf(this.devices.value, app.game.session.value, view);
    const invitation = this.isInviting.value ? this.link.value : null;
    const parts = { view, tiled, seats: [...seats.values()], media, invitation };
    const { table, files } = composeTable(app, parts);
    this.#send({ type: 'show', table, seats: [...seats] }, files);
  }

  /** An act that changes nothing for the players sends nothing, so they can't tell that there was one. */
  #send(show: FromGm, files: SharedFile[]): void {
    const message = JSON.stringify(show);
    if (message === this.#sent.message || this.line.state.value !== 'open') return;
    this.line.send(show);
    for (const file of files) if (!this.#sent.files.has(file.id)) this.line.send(file.message);
    this.#sent = { message, files: new Set(files.map(({ id }) => id)) };
  }
}

export const hostOf = perApp((app) => new TableHost(app));
