import { render } from 'preact';
import { PLAYER_HASH } from '../platform/messages';
import { openViewFeed, type Feed } from '../platform/view-feed';
import type { Watched } from '../platform/watched';
import type { PlayerView } from '../session/player-view';
import { MediaContext } from '../view/use-picture';
import { useWatched } from '../view/use-watched';
import { Screen } from './screen';

function PlayerPage({ feed }: { feed: Watched<Feed> }) {
  const { view, media } = useWatched(feed);
  return (
    <MediaContext.Provider value={media}>
      <main>
        <Screen view={view} />
      </main>
    </MediaContext.Provider>
  );
}

export function startPlayerScreen(root: HTMLElement, adventure: string, titleCard: PlayerView): void {
  document.title = `PLAYERS · ${titleCard.title}`;
  // Whatever is done to the address, a reload must not bring up the GM's page.
  addEventListener('hashchange', () => history.replaceState(null, '', PLAYER_HASH));
  render(<PlayerPage feed={openViewFeed(adventure, titleCard)} />, root);
}
