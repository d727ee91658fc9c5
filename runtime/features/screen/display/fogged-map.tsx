import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../contract/adventure';
import type { Cues } from '../../../contract/player-messages';
import type { MapView } from '../../../contract/player-view';
import { paintInsets, useInsets } from '../../map/paint/insets';
import { freshCanvas, paintUncovered } from '../../map/paint/paint';
import { paintOverlays } from '../../map/paint/overlays';
import { paintPatches } from '../../map/paint/paint-patches';
import { usePicture } from '../../../ui/use-picture';
import { useSize } from '../../../ui/use-size';
import { frameOf, onScreen } from './camera';
import { Tokens, tokensIn } from '../../map/tokens';

/** Of the screen's shorter side, to be read from three metres. */
const CAPTION_SHARE = 0.03;

/** The map is drawn only onto uncovered ground, so if any step fails the screen stays dark. */
export function FoggedMap({ map, inch, ping }: { map: MapView; inch: number; ping: Cues['ping'] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const picture = usePicture(map.media);
  const insets = useInsets(map.insets);
  const frame = frameOf(map, size, inch);

  useLayoutEffect(() => {
    const pen = freshCanvas(canvas.current, size);
    if (!pen || typeof picture === 'string') return;
    pen.translate(size.width / 2, size.height / 2);
    pen.rotate((map.turns * Math.PI) / 2);
    pen.rect(frame.x, frame.y, frame.width, frame.height);
    pen.clip();
    // White, as paper is, for a map with a clear background.
    pen.fillStyle = '#fff';
    paintUncovered(pen, map.fog, frame);
    pen.globalCompositeOperation = 'source-atop';
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(picture, frame.x, frame.y, frame.width, frame.height);
    try {
      paintInsets(pen, insets, frame);
      paintPatches(pen, map, picture, frame);
      paintOverlays(pen, map, frame);
    } catch {
      // No map at all is better than one without its patches.
      freshCanvas(canvas.current, size);
    }
  }, [map, picture, insets, size, inch]);

  function place(at: Point) {
    const [x, y] = onScreen(at, frame, map.turns, size);
    return { left: `${x}px`, top: `${y}px` };
  }
  return (
    <>
      <canvas ref={canvas} class="screen-map" role="img" aria-label="Map" />
      <Tokens
        tokens={tokensIn(map)}
        place={(at) => onScreen(at, frame, map.turns, size)}
        width={frame.width}
        em={CAPTION_SHARE * Math.min(size.width, size.height)}
      />
      {ping && <span key={ping.serial} class="ping" style={place(ping.at)} role="img" aria-label="Look here" />}
    </>
  );
}
