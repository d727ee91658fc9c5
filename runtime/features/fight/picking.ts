import { useState } from 'preact/hooks';
import type { CreatureId } from '../../contract/ids';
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
  point: (id: string) => void;
  /** Ticks them all, unless they all are. */
  toggle: (ids: CreatureId[]) => void;
  /** Drops the ticks, so that the next blow doesn't land on the last one's targets. */
  done: () => void;
}

/** It waits for the rows to be drawn, and no longer, or the next key would land in the wrong place. */
export function focusPick(): void {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  queueMicrotask(() => (find('.fighter[data-cursor="true"] .fighter-pick') ?? find('.fight-next'))?.focus());
}

export function usePicking(all: Fighter[]): Picking {
  const shared = pickedOf(useApp());
  const wanted = useWatched(shared);
  const setTicked = (ids: string[]) => (shared.value = ids);
  const [pointed, point] = useState<string | null>(null);
  const picked = all.filter(({ id }) => wanted.includes(id));
  const ticked = picked.map(({ id }) => id);
  const at = all.find(({ id }) => id === pointed) ?? all.find(({ foe, isOut }) => foe && !isOut) ?? all[0];
  return {
    ticked,
    cursor: at?.id,
    targets: picked.length > 0 || !at ? picked : [at],
    point,
    toggle(ids) {
      point(ids[0] ?? null);
      setTicked(
        ids.every((id) => ticked.includes(id)) ? ticked.filter((id) => !ids.includes(id)) : [...ticked, ...ids],
      );
    },
    done() {
      setTicked([]);
      focusPick();
    },
  };
}
