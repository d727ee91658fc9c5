import { useState } from 'preact/hooks';
import type { MapTool, Scene, ToolInUse } from '../../ui/map-tool';
import { useGame } from '../../ui/use-game';
import { LONGEST_LABEL, PARTY } from '../map/rules/markers';
import { tokenRules } from './rules';

function useMarkers({ map }: Scene): ToolInUse {
  const { act } = useGame(tokenRules);
  const [typed, setTyped] = useState(PARTY);
  const marker = typed.trim();
  return {
    hint: `Click to place ${marker || 'the party'}, or drag a marker.`,
    click: ({ at }) => act({ type: 'placeMarker', marker, map: map.id, at }),
    controls: (
      <input
        class="grow"
        aria-label="Marker label"
        placeholder="A label for the players, or none for the party"
        maxLength={LONGEST_LABEL}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    ),
  };
}

export const placeMarkers: MapTool = { id: 'markers', name: 'markers', place: 'play', use: useMarkers };
