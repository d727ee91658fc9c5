import { hasMap } from '../contract/lookup';
import { Contents } from '../features/areas/contents';
import { Reader } from '../features/areas/reader';
import { MapPanel, useIsMapFirst } from '../features/map/map-panel';
import { StatBlockTray } from '../features/monsters/stat-block';
import { Slot } from '../ui/slot';
import { useApp } from '../ui/use-game';
import { useWatched } from '../ui/use-watched';
import { Bar } from './bar';
import { Dialogs } from './dialogs';
import { FirstSteps } from './first-steps';
import { PartyIn } from './party-in';
import { Tools } from './tools';
import './page.css';
import './painted-apart.css';

export function Page() {
  const app = useApp();
  const { adventure } = app.game;
  const isMapFirst = useIsMapFirst();
  const mapped = hasMap(adventure);
  return (
    <div
      class="page"
      data-pane={useWatched(app.pane)}
      data-side={useWatched(app.side)}
      data-has-map={mapped}
      data-map-first={mapped && isMapFirst}
    >
      <Bar />
      <div>
        <Slot name="alerts" />
      </div>
      <div class="columns">
        <aside class="column-map" aria-label="Places">
          {mapped && <MapPanel />}
          {!mapped && adventure.maps.length > 0 && <p class="hint no-picture">The map’s picture is missing.</p>}
          <Contents />
          <PartyIn column="map" />
        </aside>
        <main class="column-text">
          <Reader />
          <StatBlockTray />
          <FirstSteps />
        </main>
        <Tools />
      </div>
      <Dialogs />
    </div>
  );
}
