import { useCallback } from 'preact/hooks';
import type { MapView } from '../../../contract/player-view';
import type { Frame } from '../../../ui/frame';
import { usePicture } from '../../../ui/use-picture';
import { useInsets } from '../../map/paint/insets';
import { paintMap } from '../../map/paint/paint-map';
import { MapStage, type MapProps } from './map-stage';

/** The map is drawn only onto uncovered ground, so if any step fails the screen stays dark. */
export function FoggedMap(props: MapProps<MapView>) {
  const { map } = props;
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
