import type { Adventure } from '../contract/adventure';
import type { Outline } from '../contract/outline/schema';
import { withAdditions } from './additions';
import { applyAction, applyWithoutStep, pushStep, redo, startHistory, undo, type History } from './history';
import { isPrepared } from './new-game';
import { resumeGame, savedGame, type Resumed, type SavedGame } from './resume';
import type { Action, CombinedRules, Context } from './rules';
import { isSameJson } from './same-json';
import type { Session } from './session';
import { actOf, replaceGame, settle } from './update';
import { Watched, type Watchable } from './watched';

type Change = (history: History) => History;

/** Why a restore point is kept. The latest few of each `kind` stay. */
export interface RestoreReason {
  kind: string;
  /** Such as "before reset". */
  label: string;
  /** Whether the preparation was replaced too, and so comes back with the play. */
  withPreparation?: boolean;
}

export const END_OF_EVENING: RestoreReason = { kind: 'evening', label: 'end of the evening' };

/** Nothing in a page says which of two builds is the later, so their differences can't be told as edits. */
const OTHER_BUILD = 'another tab has played a different build of it, so reload this tab if its text is the older';

/** Where a game is kept. */
export interface GameStorage {
  /** Only the live tab acts. */
  readonly lock: { status: Watchable<'asking' | 'live' | 'watching'>; check(): void; takeOver(): void };
  /** Whether another tab has played on since the last `read`. */
  readonly isStale: boolean;
  read(): SavedGame;
  /** Without `isPlay`, the game has only been fitted to the adventure. */
  write(game: SavedGame, isPlay: boolean): void;
  /** It is stored with the next `write`. */
  keepRestorePoint(game: SavedGame, reason: RestoreReason): void;
}

/** The game in progress. Every act is saved before it is drawn. `S` and `A` are what its user knows of it. */
export class Game<S extends Session = Session, A extends Action = never> {
  readonly history: Watched<History>;
  /** What a rebuild has changed since the game was saved. */
  readonly rebuilt = new Watched('');
  /** The part of that which the GM must not miss. */
  doubts = '';
  /** A passing word to the GM, such as what was undone. */
  readonly toast = new Watched<{ text: string } | null>(null);
  readonly #adventure: Watched<Adventure>;
  readonly #session: Watched<Session>;
  readonly #arrived = new Watched<Session | null>(null);
  /** What an area or section of the game that was last opened is called since the rebuild. */
  moveArea!: Resumed['moveArea'];
  #outlines!: Resumed['outlines'];
  /** Of the game that this tab found stored. That build came before this tab's. */
  readonly #formerEdition: string | undefined;
  /** What was done before the lock answered. */
  #queue: Change[] = [];
  #restorePoints: [SavedGame, RestoreReason][] = [];
  #isUnsaved = false;

  constructor(
    adventure: Adventure,
    /** Of the adventure as it was built. */
    readonly outline: Outline,
    readonly rules: CombinedRules,
    readonly storage: GameStorage,
  ) {
    this.#adventure = new Watched(adventure);
    const stored = storage.read();
    this.#formerEdition = stored.play.outline?.edition;
    this.history = new Watched(startHistory(this.#resume(stored)));
    this.#session = new Watched(this.history.value.session);
    this.#adventure.value = withAdditions(adventure, this.#session.value, rules);
    this.history.watch(({ session }) => {
      this.#adventure.value = withAdditions(this.adventure, session, rules);
      this.#session.value = session;
    });
    storage.lock.status.watch((status) => status === 'live' && this.#goLive());
  }

  /** With the GM's additions. */
  get adventure(): Adventure {
    return this.#adventure.value;
  }

  get session(): Watchable<S> {
    return this.#session as Watchable<Session> as Watchable<S>;
  }

  /** The game that was last loaded or switched to. */
  get arrived(): Watchable<S | null> {
    return this.#arrived as Watchable<Session | null> as Watchable<S | null>;
  }

  get isUnsaved(): boolean {
    return this.#isUnsaved;
  }

  /** Gives the game after the act, or null where this tab may not act. */
  act = (action: A): S | null => {
    const { name, isNoStep, needsRestorePoint, endsEvening } = actOf(action, this.rules);
    if (!this.mayAct(!isNoStep)) return null;
    this.#change((history) => {
      const next = applyAction(history, action, this.#context());
      if (next === history) return history;
      if (needsRestorePoint) this.#keep(history.session, { kind: action.type, label: `before ${name}` });
      if (endsEvening) this.#keep(next.session, END_OF_EVENING);
      return next;
    });
    return this.session.value;
  };

  /** For what comes about by itself, such as a sound ending. Undo passes over it. */
  happen = (action: A): void => {
    if (this.mayAct(false) && this.storage.lock.status.value === 'live')
      this.#change((history) => applyWithoutStep(history, action, this.#context()));
  };

  undo(): void {
    this.#travel((history) => undo(history, this.rules), 'Undid', this.history.value.past.at(-1)?.name);
  }

  redo(): void {
    this.#travel((history) => redo(history, this.rules), 'Redid', this.history.value.future.at(-1)?.name);
  }

  /** Puts a saved game in this one's place, as a step that undo takes back. */
  load(saved: SavedGame, name: string): void {
    if (!this.mayAct()) return;
    const before = this.saved();
    // Where nothing had been prepared then, what has been prepared since stays.
    const { preparation } = isPrepared(saved.preparation.state, this.rules) ? saved : before;
    const withPreparation = !isSameJson(preparation.state, before.preparation.state);
    const session = replaceGame(this.session.value, this.#resume({ play: saved.play, preparation }), this.rules);
    this.#change((history) => {
      this.#restorePoints.push([before, { kind: 'load', label: `before ${name}`, withPreparation }]);
      return pushStep(history, name, session);
    });
    this.#arrived.value = session;
  }

  /** Takes up what is stored now. The old steps belong to another game, so undo starts afresh. */
  reopen(isOtherParty = false): void {
    const saved = this.storage.read();
    const stored = this.#resume(saved, !isOtherParty && saved.play.outline?.edition !== this.#formerEdition);
    const session = isOtherParty ? replaceGame(this.session.value, stored, this.rules) : stored;
    this.#isUnsaved = false;
    this.#queue = [];
    this.#restorePoints = [];
    this.history.value = startHistory(session);
    if (isOtherParty) this.#arrived.value = session;
  }

  /** Goes on from `session` in an edited adventure, as the editor's preview does. Undo starts afresh. */
  changeAdventure(adventure: Adventure, session: Session): void {
    this.#adventure.value = withAdditions(adventure, session, this.rules);
    this.history.value = startHistory(settle(session, this.#context()));
  }

  onAdventureChange(listener: (adventure: Adventure) => void): () => void {
    return this.#adventure.watch(listener);
  }

  saved(): SavedGame {
    return savedGame(this.session.value, this.#outlines);
  }

  save(session: Session = this.session.value): void {
    for (const point of this.#restorePoints.splice(0)) this.storage.keepRestorePoint(...point);
    this.storage.write(savedGame(session, this.#outlines), this.#isUnsaved);
    this.#isUnsaved = false;
  }

  showToast(text: string): void {
    this.toast.value = { text };
  }

  mayAct(explain = true): boolean {
    const { lock } = this.storage;
    lock.check();
    const may = lock.status.value !== 'watching';
    if (!may && explain) this.showToast('Nothing was changed: another tab is playing. Press “take over” to play here.');
    return may;
  }

  #resume(saved: SavedGame, mayBeLater = false): Session {
    const { session, outlines, news, doubts, moveArea } = resumeGame(saved, this.outline, this.#context());
    this.moveArea = moveArea;
    this.#outlines = outlines;
    this.doubts = doubts.join('; ');
    this.rebuilt.value = news && mayBeLater ? [OTHER_BUILD, ...doubts].join('; ') : news;
    return session;
  }

  #keep(session: Session, reason: RestoreReason): void {
    this.#restorePoints.push([savedGame(session, this.#outlines), reason]);
  }

  #travel(way: Change, verb: string, name: string | undefined): void {
    if (!name || !this.mayAct()) return;
    this.#change(way);
    this.showToast(`${verb} ${name}`);
  }

  #change(change: Change): void {
    const next = change(this.history.value);
    if (next === this.history.value) return;
    this.#isUnsaved = true;
    if (this.storage.lock.status.value === 'live') this.save(next.session);
    else this.#queue.push(change);
    this.history.value = next;
  }

  #goLive(): void {
    const queue = this.#queue.splice(0);
    if (this.storage.isStale) {
      this.reopen();
      for (const change of queue) this.#change(change);
    }
    this.save();
  }

  #context(): Context {
    return { adventure: this.adventure, rules: this.rules, random: Math.random, now: Date.now() };
  }
}
