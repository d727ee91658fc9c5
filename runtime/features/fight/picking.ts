import { useState } from 'preact/hooks';
import type { CreatureId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import { Watched } from '../../core/watched';
import { perApp } from '../../ui/per-app';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import type { Fighter } from './state';

/** The ids of those who are ticked in the order, or picked on the map. */
export const pickedOf = perApp(() => new Watched<string[]>([]));

export interface Picking {
  ticked: string[];
  /** The row that the keys are on. */
  cursor: string | undefined;
  /** Those who are ticked, or else the one at the cursor. */
  targets: Fighter[];
  /** Their ids. */
  ids: CreatureId[];
  point: (id: string) => void;
  /** Ticks them all, unless they all are. */
  toggle: (ids: CreatureId[]) => void;
  /** Drops the ticks, so that the next blow doesn't land on the last one's targets. */
  done: () => void;
}

/** It waits for the rows to be drawn, and no longer, or the next key would land in the wrong place. */
export function focusPick(options?: FocusOptions): void {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  queueMicrotask(() => (find('.fighter[data-cursor="true"] .fighter-pick') ?? find('.fight-next'))?.focus(options));
}

/** The cursor leaves a foe that has fallen or fled since it was pointed at, for the next who stands. */
function atCursor(all: Fighter[], pointed: Fighter | undefined): Fighter | undefined {
  const place = all.findIndex(({ id }) => id === pointed?.id);
  const here = all[place];
  if (here && (!here.foe || !here.isOut || pointed?.isOut)) return here;
  return [...all.slice(place + 1), ...all].find(({ foe, isOut }) => foe && !isOut) ?? here ?? all[0];
}

export function usePicking(all: Fighter[]): Picking {
  const shared = pickedOf(useApp());
  const wanted = useWatched(shared);
  const setTicked = (ids: string[]) => (shared.value = ids);
  const [pointed, setPointed] = useState<Fighter>();
  const point = (id: string | undefined) => setPointed(byId(all, id));
  const picked = all.filter(({ id }) => wanted.includes(id));
  const ticked = picked.map(({ id }) => id);
  const at = atCursor(all, pointed);
  const targets = picked.length > 0 || !at ? picked : [at];
  return {
    ticked,
    cursor: at?.id,
    targets,
    ids: targets.map(({ id }) => id),
    point,
    toggle(ids) {
      point(ids[0]);
      setTicked(
        ids.every((id) => ticked.includes(id)) ? ticked.filter((id) => !ids.includes(id)) : [...ticked, ...ids],
      );
    },
    done() {
      // Those who were picked on the map were never pointed at, and a condition often follows a blow.
      if (picked[0] && !picked.some((one) => one === at)) setPointed(picked[0]);
      setTicked([]);
      focusPick();
    },
  };
}
