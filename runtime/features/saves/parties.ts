import type { Game } from '../../core/game';
import { newId } from '../../platform/storage';
import { storageOf } from './browser-storage';
import type { Campaign } from './campaign';
import type { Party, StoredGame } from './formats';
import { StoredPlay } from './stored-play';

export const LONGEST_PARTY_NAME = 40;

export const partyNamed = (game: Game, name: string): Party | undefined =>
  storageOf(game).parties.value.list.find((party) => party.name.toLowerCase() === name.trim().toLowerCase());

/** The name, with a number after it if another party has it already. */
function freeName(game: Game, wanted: string, party: string): string {
  let name = wanted.trim();
  for (let n = 2; (partyNamed(game, name)?.id ?? party) !== party; n++) name = `${wanted.trim()} ${n}`;
  return name;
}

/** Gives its id. */
export function addParty(game: Game, name: string, play?: StoredGame['play'], id = newId()): string {
  const storage = storageOf(game);
  if (play) new StoredPlay(storage.campaign, id).write(play);
  storage.changeParties({ list: [...storage.parties.value.list, { id, name: freeName(game, name, id) }] });
  return id;
}

export function switchParty(game: Game, playing: string): void {
  const storage = storageOf(game);
  if (playing === storage.parties.value.playing) return;
  storage.changeParties({ playing });
  game.reopen(true);
  game.save();
}

export function renameParty(game: Game, party: string, name: string): void {
  const storage = storageOf(game);
  const list = storage.parties.value.list.map((old) =>
    old.id === party ? { ...old, name: freeName(game, name, party) } : old,
  );
  storage.changeParties({ list });
}

/** Its game stays among the restore points. */
export function removeParty(game: Game, party: Party): void {
  const storage = storageOf(game);
  const stored = new StoredPlay(storage.campaign, party.id);
  const reason = { kind: 'removed', label: 'before the party was removed' };
  storage.keepRestorePoint({ ...game.saved(), play: stored.read() }, reason, party);
  stored.remove();
  storage.changeParties({ list: storage.parties.value.list.filter(({ id }) => id !== party.id) });
}

/** Copies another campaign's games into this one, and leaves that one as it is. False if this tab may not. */
export function bringOver(game: Game, from: Campaign): boolean {
  if (!game.mayAct()) return false;
  const { playing, parties } = from;
  game.load(from.game(), 'bringing a game over');
  renameParty(game, storageOf(game).parties.value.playing, playing.name);
  for (const { id, name } of parties.list) if (id !== playing.id) addParty(game, name, from.game(id).play);
  return true;
}
