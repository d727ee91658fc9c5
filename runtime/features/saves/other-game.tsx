import type { Game } from '../../core/game';
import { isPrepared } from '../../core/new-game';
import { isSameJson } from '../../core/same-json';
import { Watched } from '../../core/watched';
import { carriedGame } from '../../platform/page-copy';
import { Alert } from '../../ui/alert';
import { Button } from '../../ui/button';
import { useApp, useFields } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { logRules } from '../log/rules';
import { refusal } from './files';
import { summary } from './summary';
import { holdsAnything, type GameFile } from './formats';
import { addParty, renameParty } from './parties';
import { readSession, unpacked } from './session-file';
import { fileOf, storageOf } from './browser-storage';

/** A saved page's game, while the GM has yet to choose between it and this browser's. */
const offered = new Watched<GameFile | null>(null);

/** So that opening the same page next week doesn't ask again. */
function settle(game: Game, { savedAt }: GameFile): void {
  const storage = storageOf(game);
  storage.changeParties({ pagesSeen: [...storage.parties.value.pagesSeen, savedAt] });
  offered.value = null;
}

async function takeIn(game: Game, text: string): Promise<void> {
  const read = readSession(text, game);
  if (typeof read === 'string') return void (refusal.value = `The game inside this page ${read}`);
  if (storageOf(game).parties.value.pagesSeen.includes(read.savedAt)) return;
  const file = await unpacked(read);
  const hasOwn = holdsAnything(fileOf(game), game.rules);
  const isAlike = isSameJson(game.saved(), { play: read.play, preparation: read.preparation });
  if (hasOwn && !isAlike) return void (offered.value = file);
  if (!hasOwn) {
    game.load(file, 'loading the page’s game');
    renameParty(game, storageOf(game).parties.value.playing, file.party);
  }
  settle(game, file);
}

/** Takes in the game that a saved page carries, once this tab is the live one. */
export function openCarriedGame(game: Game): void {
  const text = carriedGame();
  if (text === null) return;
  const stop = game.storage.lock.status.watch((status) => {
    if (status !== 'live') return;
    stop();
    void takeIn(game, text);
  });
}

export function OtherGame() {
  const { game } = useApp();
  const { turn } = useFields(logRules, 'turn');
  const file = useWatched(offered);
  if (!file) return null;

  /** The other becomes a party of its own. Parties share their preparation, so its own is kept as a restore point. */
  function keep(other: GameFile, chosen: GameFile, origin: string): string {
    const name = `${other.party} (${origin})`;
    const party = { id: addParty(game, name, other.play), name };
    const { state } = other.preparation;
    const ownsPreparation = isPrepared(state, game.rules) && !isSameJson(chosen.preparation.state, state);
    if (ownsPreparation)
      storageOf(game).keepRestorePoint(other, { kind: 'load', label: `from ${origin}`, withPreparation: true }, party);
    const more = ownsPreparation ? ' Its pins and shapes differ, and are under “restore points”.' : '';
    return `The other game is kept under “switch party”, as ${name}.${more}`;
  }
  function choose(page: GameFile, usesPage: boolean): void {
    if (!game.mayAct()) return;
    const mine = fileOf(game);
    const words = usesPage ? keep(mine, page, 'this browser') : keep(page, mine, 'saved page');
    if (usesPage) game.load(page, 'loading the page’s game');
    settle(game, page);
    game.showToast(words);
  }
  return (
    <Alert
      buttons={
        <>
          <Button onClick={() => choose(file, true)}>use the page’s game</Button>
          <Button onClick={() => choose(file, false)}>use this browser’s game</Button>
        </>
      }
    >
      <strong>There are two games.</strong> This page carries one ({summary(file)}), and this browser holds another
      (turn {turn}). Whichever you choose, the other is kept.
    </Alert>
  );
}
