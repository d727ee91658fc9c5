import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ground } from '../../session/ground';
import { freshCanvas, paintGround, paintUncovered, type Frame } from '../../view/paint';
import type { Size } from '../../view/use-size';

interface Layer {
  frame: Frame;
  size: Size;
}

const HATCH = 7;

/** The GM's fog: a hatched veil over whatever the players cannot see. */
export function FogLayer({ fog, frame, size }: Layer & { fog: { cover: boolean; ground: Ground }[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = freshCanvas(canvas.current, size);
    if (!pen) return;
    paintUncovered(pen, fog, frame);
    pen.globalCompositeOperation = 'source-out';
    pen.fillStyle = '#1b2230';
    pen.fillRect(frame.x, frame.y, frame.width, frame.height);
    // The hatching shows on a map that is dark already.
    pen.globalCompositeOperation = 'source-atop';
    pen.strokeStyle = '#6f7c96';
    pen.lineWidth = 1;
    pen.beginPath();
    for (let x = 0; x < size.width + size.height; x += HATCH) {
      pen.moveTo(x, 0);
      pen.lineTo(x - size.height, size.height);
    }
    pen.stroke();
  }, [fog, frame.x, frame.y, frame.width, size]);
  return <canvas ref={canvas} class="map-layer map-fog" />;
}

/** Outlines the ground that is about to be uncovered. */
export function OutlineLayer({ grounds, frame, size }: Layer & { grounds: Ground[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = freshCanvas(canvas.current, size);
    if (!pen) return;
    pen.fillStyle = '#ff2f7e';
    for (const ground of grounds) paintGround(pen, ground, frame, 2.5);
    pen.globalCompositeOperation = 'destination-out';
    pen.fillStyle = '#000000d8';
    for (const ground of grounds) paintGround(pen, ground, frame);
  });
  return <canvas ref={canvas} class="map-layer map-outline" />;
}
