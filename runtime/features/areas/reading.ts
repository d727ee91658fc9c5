import type { Adventure, Entry } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { Watched } from '../../core/watched';
import type { AppOf } from '../../ui/app';
import { perApp } from '../../ui/per-app';
import { useApp, withRules } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { areaRules } from './rules';

/** A heading that only gathers areas has nothing to read, so it is not a stop. Nor is a folded section. */
const readable = (adventure: Adventure): Entry[] =>
  adventure.entries.filter(
    (entry) =>
      entry.kind === 'area' || (!entry.folded && entry.prose.some((node) => typeof node !== 'string' || node.trim())),
  );

/** Where the GM is in the adventure. */
class Reading {
  readonly entry: Watched<Entry | undefined>;
  /** The entry that the GM last asked for, as opposed to one that the page turned to. */
  readonly opened = new Watched<{ id: string } | null>(null);
  /** The id that the entry had which the GM left open, where a rebuild has changed it. */
  readonly formerId: string | null;
  /** While a map tool is in hand, an area that is chosen beside the map is chosen for that tool. */
  staysOnMap = false;
  #stops: Entry[];

  constructor(private readonly app: AppOf<typeof areaRules>) {
    const { game, preferences } = app;
    const { entries } = game.adventure;
    this.#stops = readable(game.adventure);
    const { entry: left, kept, edition: leftIn } = preferences.value;
    const { edition = null } = game.outline;
    const id = left !== null && leftIn !== edition ? game.moveArea(left) : left;
    this.formerId = id === left ? null : left;
    if (leftIn !== edition) app.prefer({ entry: id, kept: kept && game.moveArea(kept), edition });
    const last = byId(entries, id) ?? byId(entries, game.session.value.here);
    this.entry = new Watched(last ?? this.#stops[0] ?? entries[0]);
    this.entry.watch((entry) => app.prefer({ entry: entry?.id ?? null }));
    game.arrived.watch((session) => {
      if (session?.here && byId(game.adventure.entries, session.here)) this.open(session.here);
    });
    game.onAdventureChange((adventure) => {
      // An entry whose key or name is being typed has a new id, but the same place.
      const place = this.#stops.findIndex((stop) => stop === this.entry.value);
      this.#stops = readable(adventure);
      const same = byId(adventure.entries, this.entry.value?.id) ?? this.#stops[place];
      this.entry.value = same ?? this.#stops[0] ?? adventure.entries[0];
    });
  }

  /** Whether prev and next stop at it. */
  isStop(entry: Entry): boolean {
    return this.#stops.includes(entry);
  }

  open(id: string): void {
    if (!this.staysOnMap || this.app.pane.value !== 'map') this.app.pane.value = 'text';
    if (id === this.entry.value?.id) return;
    this.turnTo(id);
    this.opened.value = { id };
  }

  /** Changes the entry, and leaves the columns as they are. */
  turnTo(id: string | undefined): void {
    this.entry.value = byId(this.app.game.adventure.entries, id) ?? this.entry.value;
  }

  /** Keeps an entry in view beside the open one, or lets it go. */
  toggleKept(id: string): void {
    this.app.prefer({ kept: this.app.preferences.value.kept === id ? null : id });
  }

  neighbour(step: 1 | -1): Entry | undefined {
    const { entries } = this.app.game.adventure;
    const here = entries.findIndex((entry) => entry === this.entry.value);
    const beyond = step > 0 ? entries.slice(here + 1) : entries.slice(0, here).reverse();
    return beyond.find((entry) => this.isStop(entry));
  }

  step(step: 1 | -1): void {
    const next = this.neighbour(step);
    if (next) this.open(next.id);
  }
}

export const readingOf = perApp((app) => new Reading(withRules(app, areaRules)));

/** Redraws the component when another entry is opened. */
export const useOpenEntry = (): Entry | undefined => useWatched(readingOf(useApp()).entry);
