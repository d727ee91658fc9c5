import { render } from 'preact';
import { useState } from 'preact/hooks';
import { NO_CUES, PLAYER_HASH, type Report } from '../contract/player-messages';
import { openViewFeed, type Feed } from '../platform/view-feed';
import { Watched } from '../core/watched';
import type { PlayerView } from '../contract/player-view';
import { MediaContext } from '../ui/use-picture';
import { useTimeout } from '../ui/use-timeout';
import { useWatched } from '../ui/use-watched';
import type { Tell } from '../features/screen/display/clip';
import { FoggedMap } from '../features/screen/display/fogged-map';
import { Screen } from '../features/screen/display/screen';
import { HOW_TO_SERVE } from '../features/screen/other-device';
import { stayAwake } from './stay-awake';
import { WindowButtons } from './window-buttons';

/** A GM's page answers the first heartbeat, unless it is still loading. */
const PATIENCE_MS = 4000;

function NoGm() {
  const [isLate, setLate] = useState(false);
  useTimeout(() => setLate(true), PATIENCE_MS, []);
  return (
    isLate && (
      <p class="no-gm" role="status">
        The GM’s page is not open in this browser. {HOW_TO_SERVE}
      </p>
    )
  );
}

function PlayerPage({ feed, tell }: { feed: Watched<Feed>; tell: Tell }) {
  const { view, cues, media } = useWatched(feed);
  return (
    <MediaContext.Provider value={media}>
      <main>
        <Screen DrawMap={FoggedMap} view={view} cues={cues} tell={tell} />
        {cues === NO_CUES && <NoGm />}
        <WindowButtons />
      </main>
    </MediaContext.Provider>
  );
}

export function startPlayerScreen(root: HTMLElement, adventure: string, titleCard: PlayerView): void {
  document.title = `PLAYERS · ${titleCard.title}`;
  // Whatever is done to the address, a reload must not bring up the GM's page.
  addEventListener('hashchange', () => history.replaceState(null, '', PLAYER_HASH));
  stayAwake();
  const clip = new Watched<Report['clip']>(null);
  render(<PlayerPage feed={openViewFeed(adventure, titleCard, clip)} tell={(news) => (clip.value = news)} />, root);
}
