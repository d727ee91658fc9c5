import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MapView } from '../session/player-view';
import { freshCanvas, paintUncovered } from '../view/paint';
import { usePicture } from '../view/use-picture';
import { useSize } from '../view/use-size';
import { fitRevealed } from './camera';

/** The map is drawn only onto uncovered ground, so if any step fails the screen stays dark. */
export function FoggedMap({ map }: { map: MapView }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const picture = usePicture(map.media);

  useLayoutEffect(() => {
    const pen = freshCanvas(canvas.current, size);
    if (!pen || typeof picture === 'string') return;
    const frame = fitRevealed(map, size);
    pen.rect(frame.x, frame.y, frame.width, frame.height);
    pen.clip();
    // White, as paper is, for a map with a clear background.
    pen.fillStyle = '#fff';
    paintUncovered(pen, map.fog, frame);
    pen.globalCompositeOperation = 'source-atop';
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(picture, frame.x, frame.y, frame.width, frame.height);
  }, [map, picture, size]);

  return <canvas ref={canvas} class="screen-map" role="img" aria-label="Map" />;
}
