import type { PageAdventure } from '../../contract/outline/schema';
import { END_OF_EVENING, type Game, type GameStorage, type RestoreReason } from '../../core/game';
import type { SavedGame } from '../../core/resume';
import { isSameJson } from '../../core/same-json';
import { Watched } from '../../core/watched';
import type { RecordStore } from '../../platform/record-store';
import { BREAK_MS } from '../log/evenings';
import { Campaign, campaignsIn, type DamagedRecord } from './campaign';
import { findCampaign } from './choose-campaign';
import { partiesFormat, toFile, type GameFile, type Parties, type Party, type StoredGame } from './formats';
import type { LiveTab } from './live-tab';
import { importReleased } from './released-games';
import { addRestorePoint, restorePointsOf } from './restore-points';
import { outlineName, playName, StoredPlay } from './stored-play';

/** An act's restore point is made just before the act is written. */
const MOMENT_MS = 5000;

/** What the GM must be told of the stored games. */
export type StorageNews = 'newer' | 'older-page' | 'overtaken';

/** The game in play, in its campaign. */
export class BrowserStorage implements GameStorage {
  readonly parties: Watched<Parties>;
  readonly damaged = new Watched<readonly DamagedRecord[]>([]);
  readonly news = new Watched<readonly StorageNews[]>([]);
  isStale = false;
  #play: StoredPlay;
  /** As it was last read or written. */
  #last: StoredGame | null = null;
  #isJustRead = false;

  constructor(
    readonly adventure: PageAdventure,
    readonly store: RecordStore,
    readonly lock: LiveTab,
    public campaign: Campaign,
  ) {
    this.parties = new Watched(campaign.parties);
    this.#play = new StoredPlay(campaign, campaign.playing.id);
  }

  read(): StoredGame {
    const { campaign } = this;
    this.parties.value = campaign.parties;
    this.#play = new StoredPlay(campaign, campaign.playing.id);
    const game = (this.#last = { play: this.#play.read(), preparation: campaign.preparation() });
    this.isStale = false;
    this.#isJustRead = true;
    this.damaged.value = [...campaign.damaged.values()];
    const isDamaged = (name: string) => campaign.textOf(name) === (campaign.damaged.get(name)?.text ?? null);
    const { state } = game.play;
    if (
      state.fog.length === 0 ||
      !['preparation', playName(this.#play.party), outlineName(this.#play.party)].some(isDamaged)
    )
      return game;
    // What could not be read may have been hiding something from the players.
    return { ...game, play: { ...game.play, state: { ...state, screen: { ...state.screen, blank: true } } } };
  }

  write(saved: SavedGame, isPlay: boolean): void {
    const { campaign } = this;
    const game = saved as StoredGame;
    const { state, outline } = game.preparation;
    this.#keepOvertaken();
    this.#keepLastEvening();
    if (this.#isJustRead) this.#keepBeforeRebuild();
    this.#play.write(game.play);
    const isMended = this.#isJustRead && campaign.damaged.has('preparation');
    if (isMended || state !== this.#last?.preparation.state || outline !== this.#last.preparation.outline)
      campaign.write('preparation', campaign.formats.preparation, { ...state, outline });
    if (isPlay) campaign.markPlayed(this.#play.party);
    this.#last = game;
    this.#isJustRead = false;
    this.store.commit();
  }

  keepRestorePoint(
    game: SavedGame,
    reason: RestoreReason,
    party = this.campaign.playing,
    savedAt = Date.now(),
  ): boolean {
    return addRestorePoint(this.campaign, party, { ...this.fileOf(game, party), savedAt }, reason);
  }

  changeParties(change: Partial<Parties>): void {
    this.parties.value = { ...this.parties.value, ...change };
    this.campaign.write('parties', partiesFormat, this.parties.value);
    this.campaign.markPlayed();
    this.store.commit();
  }

  fileOf(game: SavedGame, party: Party = this.campaign.playing): GameFile {
    return toFile(this.adventure.id, party, game as StoredGame, this.adventure.title);
  }

  tell(news: StorageNews): void {
    if (!this.news.value.includes(news)) this.news.value = [...this.news.value, news];
  }

  /** Takes up what other tabs have stored. `isStale` then says whether the game in play has changed. */
  async refresh(): Promise<void> {
    const before = this.#texts();
    await this.store.load();
    const { rules, names, isNewer } = this.campaign;
    if (importReleased(this.store, rules)) this.tell('older-page');
    if (isNewer) this.tell('newer');
    if (isNewer || names.length === 0) {
      const found = findCampaign(campaignsIn(this.store, rules), this.adventure.outline);
      this.campaign = found ?? new Campaign(this.store, rules);
      this.isStale = true;
    }
    this.isStale ||= !isSameJson(before, this.#texts());
  }

  #texts(): unknown[] {
    return ['parties', 'preparation', playName(this.#play.party)].map((name) => this.campaign.textOf(name));
  }

  #keepBeforeRebuild(): void {
    const outline = this.#last?.play.outline;
    if (this.#last && outline && outline.edition !== this.adventure.outline.edition)
      this.keepRestorePoint(this.#last, { kind: 'rebuild', label: 'before the adventure was rebuilt' });
  }

  /** Many an evening ends with no "end session", and is only known to be over after a long pause. */
  #keepLastEvening(): void {
    const party = this.campaign.playing;
    const playedAt = this.campaign.playedAt(party.id) ?? this.#last?.play.state.log.at(-1)?.at;
    if (!this.#last || playedAt === undefined || Date.now() - playedAt < BREAK_MS) return;
    const isKept = restorePointsOf(this.campaign).some(
      (point) => point.kind === END_OF_EVENING.kind && point.party.id === party.id && point.at > playedAt - MOMENT_MS,
    );
    if (!isKept) this.keepRestorePoint(this.#last, END_OF_EVENING, party, playedAt);
  }

  /** Play that lost a race with another tab's, or was made while the database could not be read. */
  #keepOvertaken(): void {
    const reason = { kind: 'overtaken', label: 'play that could not be saved at the time', withPreparation: true };
    for (const records of this.store.takeOvertaken())
      for (const other of campaignsIn(records, this.campaign.rules)) {
        const party = other.playing;
        const isStored = (name: string) => other.textOf(name) === this.store.get(other.pathOf(name));
        if (isStored('preparation') && isStored(playName(party.id))) continue;
        if (this.keepRestorePoint(other.game(), reason, party)) this.tell('overtaken');
      }
  }
}

export function storageOf({ storage }: Game): BrowserStorage {
  if (!(storage instanceof BrowserStorage)) throw new Error('This game is not stored in the browser.');
  return storage;
}

export const fileOf = (game: Game): GameFile => storageOf(game).fileOf(game.saved());
