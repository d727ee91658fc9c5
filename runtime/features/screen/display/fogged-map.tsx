import { useCallback, useRef } from 'preact/hooks';
import type { MapView } from '../../../contract/player-view';
import { isSameJson } from '../../../core/same-json';
import type { Frame } from '../../../ui/frame';
import { usePicture } from '../../../ui/use-picture';
import { useInsets } from '../../map/paint/insets';
import { paintMap } from '../../map/paint/paint-map';
import { MapStage, type MapProps } from './map-stage';

/** The map less what stands on it, as the same object until that changes. A roll, a wound or a token's move must not repaint it. */
function useSteadyGround(map: MapView): MapView {
  const ground = { ...map, markers: [], tokens: [] };
  const painted = useRef(ground);
  if (!isSameJson(painted.current, ground)) painted.current = ground;
  return painted.current;
}

/** The map is drawn only onto uncovered ground, so if any step fails the screen stays dark. */
export function FoggedMap(props: MapProps<MapView>) {
  const map = useSteadyGround(props.map);
  const picture = usePicture(map.media);
  const insets = useInsets(map.insets);
  const paint = useCallback(
    (pen: CanvasRenderingContext2D, frame: Frame) => {
      if (typeof picture !== 'string') paintMap(pen, map, picture, insets, frame);
    },
    [map, picture, insets],
  );
  return <MapStage {...props} paint={paint} />;
}
