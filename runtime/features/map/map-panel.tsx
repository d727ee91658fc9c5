import { byId } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { Select } from '../../ui/select';
import { useApp } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { CopyPins } from './copy-pins';
import { MapView } from './map-view';
import { mapRules } from './rules';
import { ToolButtons, ToolMenu } from './tool-menu';
import type { Camera } from './use-pan-zoom';
import { DEFAULT_TOOL, useWorkspace } from './workspace';
import './map-panel.css';

/** In a fight, the large map takes the text's place. */
export function useIsMapFirst(): boolean {
  const { isLarge, isFighting } = useWorkspace();
  return [useWatched(isLarge), useWatched(isFighting)].every(Boolean);
}

export function MapPanel() {
  const { adventure, act } = useApp(mapRules).game;
  const { map: mapId, isLarge, isFighting, tool } = useWorkspace();
  const map = byId(adventure.maps, useWatched(mapId));
  const large = useWatched(isLarge);
  const fighting = useWatched(isFighting);
  // Plain play seldom needs it.
  const isLargeAtHand = useWatched(tool) !== DEFAULT_TOOL || large || fighting;
  if (!map) return null;

  const enlarge = (name: string) => (
    <button class={name} aria-pressed={large} onClick={() => (isLarge.value = !large)}>
      large
    </button>
  );

  const foot = ({ zoomBy, fit, isWhole }: Camera) => (
    <>
      {adventure.maps.length > 1 && (
        <Select
          label="Which map"
          choices={adventure.maps.map(({ id, name }) => [id, name])}
          value={map.id}
          set={(id) => (mapId.value = id)}
        />
      )}
      <ToolMenu map={map}>{!isLargeAtHand && enlarge('menu-item')}</ToolMenu>
      <span class="grow" />
      {!isWhole && (
        <>
          <Button quiet title="Show the whole map" onClick={fit}>
            fit
          </Button>
          <Button quiet aria-label="zoom out" onClick={() => zoomBy(1 / 1.5)}>
            −
          </Button>
        </>
      )}
      <Button quiet aria-label="zoom in" onClick={() => zoomBy(1.5)}>
        +
      </Button>
      {isLargeAtHand && enlarge('button quiet')}
    </>
  );

  return (
    <section class="map-panel" data-large={large && (fighting ? 'middle' : true)}>
      <div class="map-toolbar">
        <div class="map-modes">
          <ToolButtons place="toolbar" class="button" />
        </div>
        <Button quiet title="Cover the whole map again" onClick={() => act({ type: 'fogAll', map: map.id })}>
          fog all
        </Button>
        <CopyPins />
      </div>
      <MapView key={map.id} map={map} foot={foot} />
    </section>
  );
}
