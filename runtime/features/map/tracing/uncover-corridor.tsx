import { useState } from 'preact/hooks';
import type { Point, Polygon } from '../../../contract/adventure';
import { polygonGround } from '../../../geometry/ground';
import { isOnMap } from '../../../geometry/point';
import type { MapTool, Scene, ToolInUse } from '../../../ui/map-tool';
import { useApp } from '../../../ui/use-game';
import { useTimeout } from '../../../ui/use-timeout';
import { Drawing, Outline } from '../drawing';
import { mapRules } from '../rules';

import { tracerOf } from './picture-tracer';

/** In milliseconds. A mouse on its way across the map traces nothing. */
const REST = 40;

function useUncoverCorridor({ map, frame, aspect, picture }: Scene): ToolInUse {
  const { game } = useApp(mapRules);
  const [hovered, setHovered] = useState<Point | null>(null);
  const [preview, setPreview] = useState<Polygon | null>(null);
  const [missed, setMissed] = useState(false);
  const corridorAt = (at: Point) =>
    typeof picture === 'string' || !isOnMap(at) ? null : (tracerOf(picture, aspect)?.corridor(at) ?? null);

  useTimeout(() => setPreview(hovered && corridorAt(hovered)), REST, [hovered]);

  return {
    hint: missed ? 'No corridor found there. Use “paint fog”.' : 'Click a corridor to uncover it to a door or bend.',
    hover: (pointer) => setHovered(pointer?.at ?? null),
    click({ at }) {
      const points = corridorAt(at);
      setMissed(!points);
      if (points) game.act({ type: 'paintFog', map: map.id, cover: false, ground: polygonGround(points) });
    },
    overlay: preview && (
      <Drawing>
        <Outline points={preview} frame={frame} kind="traced" isChosen />
      </Drawing>
    ),
  };
}

export const uncoverCorridor: MapTool = {
  id: 'uncover-corridor',
  name: 'uncover corridor',
  place: 'play',
  use: useUncoverCorridor,
};
