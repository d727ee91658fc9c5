import type { Adventure } from '../contract/adventure';
import type { Context } from '../session/act';
import { playFormat, preparationFormat } from '../session/save';
import { newPlay, newPreparation, type Play, type Preparation, type Session } from '../session/session';
import { rollHitPoints } from '../session/trackers';
import { update, type Action } from '../session/update';
import { Slot, storageKey, type SetAside } from './storage';
import { Watched } from './watched';

/** The game in progress. Every act is saved before it is drawn. */
export class Game {
  readonly session: Watched<Session>;
  readonly saving = new Watched(true);
  readonly setAside: SetAside[];
  #play: Slot<Play>;
  #prep: Slot<Preparation>;
  #savedPrep: Preparation | null = null;

  constructor(readonly adventure: Adventure) {
    this.#play = new Slot(storageKey('play', adventure.id), playFormat);
    this.#prep = new Slot(storageKey('preparation', adventure.id), preparationFormat);
    this.session = new Watched(this.#load());
    this.setAside = [this.#play.setAside, this.#prep.setAside].filter((save) => save !== null);
    this.#save(this.session.value);
    // Another tab has played on: carry on from there, so that neither overwrites the other.
    addEventListener('storage', ({ key }) => {
      if (key === this.#play.key || key === this.#prep.key) this.session.value = this.#load();
    });
  }

  act = (action: Action): Session => {
    const next = update(this.session.value, action, this.#context());
    if (next !== this.session.value) this.#save(next);
    return (this.session.value = next);
  };

  #context(): Context {
    return { adventure: this.adventure, random: Math.random, now: Date.now() };
  }

  #load(): Session {
    const session = { ...(this.#play.read() ?? newPlay()), prep: this.#prep.read() ?? newPreparation() };
    return rollHitPoints(session, this.#context());
  }

  #save({ prep, ...play }: Session): void {
    if (prep !== this.#savedPrep && this.#prep.write(prep)) this.#savedPrep = prep;
    this.saving.value = this.#play.write(play) && prep === this.#savedPrep;
  }
}
