import { useState } from 'preact/hooks';
import { byId, entryTitle } from '../../contract/lookup';
import { useWatched } from '../../view/use-watched';
import { useDesk, type MapMode } from '../desk';
import { CopyPins } from './copy-pins';
import { MapView } from './map-view';
import './map-panel.css';

const MODES: MapMode[] = ['open areas', 'paint fog', 'place pins'];

function ModeHint({ mode }: { mode: MapMode }) {
  const entry = useWatched(useDesk().entry);
  if (mode === 'open areas') return <>Hatched ground is hidden from the players.</>;
  if (mode === 'paint fog') return <>Drag to uncover. Hold Shift to cover.</>;
  return entry?.kind === 'area' ? (
    <>Click to pin {entryTitle(entry)}.</>
  ) : (
    <>Choose an area in the list, then click the map.</>
  );
}

export function MapPanel() {
  const desk = useDesk();
  const { adventure, act } = desk.game;
  const mode = useWatched(desk.mode);
  const map = byId(adventure.maps, useWatched(desk.map));
  const [covering, setCovering] = useState(false);
  const [large, setLarge] = useState(false);
  if (!map) return null;
  return (
    <section class="map-panel" data-large={large}>
      <div class="map-toolbar">
        <div class="map-modes">
          {MODES.map((name) => (
            <button key={name} class="button" aria-pressed={name === mode} onClick={() => (desk.mode.value = name)}>
              {name}
            </button>
          ))}
        </div>
        <button
          class="button quiet"
          title="Cover the whole map again"
          onClick={() => act({ type: 'fogAll', map: map.id })}
        >
          fog all
        </button>
        <CopyPins />
      </div>
      <MapView key={map.id} map={map} covering={covering}>
        <button class="button map-enlarge" aria-pressed={large} onClick={() => setLarge(!large)}>
          large
        </button>
      </MapView>
      <div class="map-foot">
        {adventure.maps.length > 1 && (
          <select
            aria-label="Which map"
            value={map.id}
            onChange={(event) => (desk.map.value = event.currentTarget.value)}
          >
            {adventure.maps.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
        <p class="hint grow">
          <ModeHint mode={mode} />
        </p>
        {mode === 'paint fog' && (
          <button class="button" aria-pressed={covering} onClick={() => setCovering(!covering)}>
            cover
          </button>
        )}
      </div>
    </section>
  );
}
