import type { ComponentProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../contract/adventure';
import type { Cues } from '../../../contract/player-messages';
import type { StagedMap } from '../../../contract/player-view';
import { atPixel, centreOf, type Frame } from '../../../ui/frame';
import { useSize } from '../../../ui/use-size';
import { freshCanvas } from '../../map/paint/paint';
import { Tokens, tokensIn } from '../../map/tokens';
import { frameOf, onScreen } from './camera';

/** Of the screen's shorter side, to be read from three metres. */
const CAPTION_SHARE = 0.03;

export interface MapProps<Map> {
  map: Map;
  inch: number;
  ping: Cues['ping'];
}

interface Props extends MapProps<StagedMap> {
  /** Paints the ground. It is called again only when it is another function, or the map has moved. */
  paint: (pen: CanvasRenderingContext2D, frame: Frame) => void;
  controls?: ComponentProps<typeof Tokens>['controls'];
}

/** A map in its place on the players' screen, with what stands on it. */
export function MapStage({ map, inch, ping, paint, controls }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const frame = frameOf(map, size, inch);

  useLayoutEffect(() => {
    const pen = freshCanvas(canvas.current, size);
    if (!pen) return;
    pen.translate(...centreOf(size));
    pen.rotate((map.turns * Math.PI) / 2);
    pen.rect(frame.x, frame.y, frame.width, frame.height);
    pen.clip();
    try {
      paint(pen, frame);
    } catch {
      // No map at all is better than one without its patches.
      freshCanvas(canvas.current, size);
    }
  }, [paint, size, map.turns, frame.x, frame.y, frame.width]);

  const place = (at: Point) => onScreen(at, frame, map.turns, size);
  return (
    <>
      <canvas ref={canvas} class="screen-map" role="img" aria-label="Map" />
      <Tokens
        tokens={tokensIn(map)}
        place={place}
        width={frame.width}
        em={CAPTION_SHARE * Math.min(size.width, size.height)}
        controls={controls}
      />
      {ping && (
        <span key={ping.serial} class="ping" style={atPixel(place(ping.at))} role="img" aria-label="Look here" />
      )}
    </>
  );
}
