import { useState } from 'preact/hooks';
import { byId } from '../../contract/lookup';
import type { Game } from '../../core/game';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { storageOf } from './browser-storage';
import { campaignsIn, type Campaign } from './campaign';
import { holdsGame } from './choose-campaign';
import { downloadSession } from './files';
import type { GameFile } from './formats';
import { ListRow } from './lists';
import { addParty, bringOver, switchParty } from './parties';
import { archivePathOf, restorePointsOf, type RestorePoint } from './restore-points';
import { unpacked } from './session-file';
import { dayAndTime, describeAreas, describeGame } from './summary';

async function readPoint(game: Game, point: RestorePoint): Promise<GameFile | null> {
  const { store, campaign } = storageOf(game);
  const { data } = campaign.formats.session.read((await store.getArchived(archivePathOf(campaign, point))) ?? '');
  return data ? unpacked(data) : null;
}

/** It goes to its own party, which comes back if it was removed. */
function restore(game: Game, { party, withPreparation }: RestorePoint, file: GameFile): void {
  if (!byId(storageOf(game).parties.value.list, party.id)) addParty(game, party.name, undefined, party.id);
  switchParty(game, party.id);
  game.load(withPreparation ? file : { ...game.saved(), play: file.play }, 'restoring');
  game.showToast(
    `Restored ${storageOf(game).campaign.playing.name} at turn ${file.play.state.turn}. Undo takes it back.`,
  );
}

export function RestoreDialog({ close }: { close: () => void }) {
  const { game } = useApp();
  const { campaign, store, parties, lock } = storageOf(game);
  const { list } = useWatched(parties);
  const isLive = useWatched(lock.status) === 'live';
  const others = campaignsIn(store, game.rules).filter((other) => other.id !== campaign.id && holdsGame(other));
  const points = restorePointsOf(campaign);
  const [hasFailed, setFailed] = useState(false);

  async function withFile(point: RestorePoint, use: (file: GameFile) => void): Promise<void> {
    const file = await readPoint(game, point);
    setFailed(!file);
    if (file) use(file);
  }
  function drawPoint(point: RestorePoint) {
    const { party, at, logLength, withPreparation } = point;
    const entries = `${logLength} log ${logLength === 1 ? 'entry' : 'entries'}`;
    const hint = `${(byId(list, party.id) ?? party).name} · ${dayAndTime(at)} · ${entries}`;
    function bringBack(file: GameFile): void {
      if (!game.mayAct()) return;
      restore(game, point, file);
      close();
    }
    const buttons = (
      <>
        <Button quiet onClick={() => void withFile(point, (file) => downloadSession(game, file))}>
          download
        </Button>
        <Button disabled={!isLive} onClick={() => void withFile(point, bringBack)}>
          bring it back
        </Button>
      </>
    );
    return (
      <ListRow
        key={point.name}
        hint={withPreparation ? `${hint} · with its own pins, shapes and patches` : hint}
        buttons={buttons}
      >
        <strong>Turn {point.turn}</strong>, {point.label}
      </ListRow>
    );
  }
  function drawOtherAdventure(other: Campaign) {
    const button = <Button onClick={() => bringOver(game, other) && close()}>bring it over</Button>;
    return (
      <ListRow key={other.id} hint={describeGame(other)} buttons={button}>
        Another adventure of this title, with {describeAreas(other.outline?.areas)}
      </ListRow>
    );
  }
  return (
    <Dialog title="Restore points" onClose={close} closer="close">
      <p tabIndex={-1} class="saves-intro">
        {points.length > 0
          ? 'Bringing one back loses nothing: the game that it replaces joins this list.'
          : 'None yet. One is kept before each reset, load, rebuild and “fog all”, and at the end of each evening.'}
      </p>
      {!isLive && <p role="alert">Another tab is playing. Take over first.</p>}
      {hasFailed && <p role="alert">That restore point can’t be read. Nothing has changed.</p>}
      <ul class="bare-list saves-list">
        {points.map(drawPoint)}
        {others.map(drawOtherAdventure)}
      </ul>
    </Dialog>
  );
}
