import { Alert } from '../../ui/alert';
import { Button } from '../../ui/button';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { storageOf } from './browser-storage';
import { campaignsIn } from './campaign';
import { refusal } from './files';
import { OtherGame } from './other-game';
import { Retitled } from './retitled';
import { StorageAlerts } from './storage-alerts';

export function SaveAlerts() {
  const { game } = useApp();
  const { lock, store, campaign } = storageOf(game);
  const isWatching = useWatched(lock.status) === 'watching';
  const rebuilt = useWatched(game.rebuilt);
  const refused = useWatched(refusal);
  // The lock goes by the title, so the tab that holds it may be playing another adventure.
  const isTitleShared = isWatching && campaignsIn(store, game.rules).some(({ id }) => id !== campaign.id);
  const played = isTitleShared ? 'This game, or another of the same title,' : 'This game';
  const takeOver = (
    <Button strong onClick={() => lock.takeOver()}>
      take over
    </Button>
  );
  return (
    <>
      {isWatching && (
        <Alert buttons={takeOver}>
          <strong>{played} is being played in another tab.</strong> Here you can read along, but change nothing.
        </Alert>
      )}
      <StorageAlerts />
      <OtherGame />
      <Retitled />
      {refused && <Alert dismiss={() => (refusal.value = '')}>{refused}</Alert>}
      {rebuilt && !isWatching && (
        <Alert role="status" dismiss={() => (game.rebuilt.value = '')}>
          <strong>The adventure has changed:</strong> {rebuilt}.
        </Alert>
      )}
    </>
  );
}
