import { asBuilt } from '../../core/additions';
import type { Game } from '../../core/game';
import type { CombinedRules } from '../../core/rules';
import type { Session } from '../../core/session';
import { Watched } from '../../core/watched';
import { datedName, download } from '../../platform/download';
import { pageWith } from '../../platform/page-copy';
import { storageOf, type BrowserStorage } from './browser-storage';
import { formatsOf, type GameFile } from './formats';
import { packed } from './session-file';

/** Why the last file could not be loaded. */
export const refusal = new Watched('');

/** The states of the game that are safe in a file. */
const downloaded = new WeakSet<Session>();

function nameOf(game: Game, { adventure, title, party }: GameFile): string {
  const isOnlyParty = adventure === game.adventure.id && storageOf(game).parties.value.list.length === 1;
  return datedName(title, isOnlyParty ? '' : party);
}

/** Gives the file's whole name. */
function downloadAs(stem: string, file: GameFile, rules: CombinedRules): string {
  const name = `${stem}.castellan.json`;
  download(name, new Blob([formatsOf(rules).session.write(file)], { type: 'application/json' }));
  return name;
}

export function downloadSession(game: Game, file: GameFile): void {
  game.showToast(`Downloaded ${downloadAs(nameOf(game, file), file, game.rules)}`);
}

export async function saveSession(game: Game): Promise<void> {
  const session = game.session.value;
  downloadSession(game, await packed(game));
  downloaded.add(session);
}

export async function savePage(game: Game): Promise<void> {
  const session = game.session.value;
  const file = await packed(game);
  const name = `${nameOf(game, file)}.html`;
  const adventure = { ...asBuilt(game.adventure), outline: game.outline };
  download(name, await pageWith(adventure, formatsOf(game.rules).session.write(file)));
  downloaded.add(session);
  game.showToast(`Downloaded ${name}. It holds your secrets too, so it is not for the players.`);
}

/** A downloaded file holds only one party's game. */
export function warnBeforeLosingPlay(game: Game): void {
  const { store, parties } = storageOf(game);
  addEventListener('beforeunload', (event) => {
    const isInFile = downloaded.has(game.session.value) && parties.value.list.length === 1;
    if (store.isAtRisk && !isInFile && !storageOf(game).campaign.isEmpty) event.preventDefault();
  });
}

/** Where the game could not even start, what is stored is still a game. */
export function downloadStored(storage: BrowserStorage): void {
  const file = storage.fileOf(storage.read());
  downloadAs(datedName(file.title), file, storage.campaign.rules);
}
