import { byId } from '../../contract/lookup';
import { Watched } from '../../core/watched';
import type { App } from '../../ui/app';
import { perApp } from '../../ui/per-app';

const MOST_OPEN = 3;

/** The ids of the stat blocks in the tray, the oldest first. */
export const openBlocksOf = perApp(({ game }) => {
  const open = new Watched<readonly string[]>([]);
  game.onAdventureChange(({ monsters }) => (open.value = open.value.filter((id) => byId(monsters, id))));
  return open;
});

/** The creature whose turn it is, if it has a stat block. That block gets more room, and rolls in its name. */
export const actorOf = perApp(() => new Watched<{ monster: string; name: string } | null>(null));

export function openStatBlock(app: App, id: string): void {
  app.pane.value = 'text';
  layOutStatBlock(app, id);
}

/** It leaves the column that is in front where it is. */
export function layOutStatBlock(app: App, id: string): void {
  const open = openBlocksOf(app);
  if (!open.value.includes(id)) open.value = [...open.value, id].slice(-MOST_OPEN);
}
