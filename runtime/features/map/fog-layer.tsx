import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Ground } from '../../contract/ground';
import { polygonGround } from '../../geometry/ground';
import type { Scene } from '../../ui/map-tool';
import { useApp, useGame } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { freshCanvas, paintGround, paintUncovered } from './paint/paint';
import { newSheet } from './paint/sheet';
import { mapRules } from './rules';
import { fogOn } from './rules/fog';
import { groundOf } from './rules/ground';
import { mapOf } from './rules/pins';
import { waitingOutline } from './tracing/proposals';
import { useWorkspace, workspaceOf } from './workspace';

const HATCH = 7;
const VEIL = '#1b2230';

/** Lines show on a map that is dark already. A tile of them is far quicker to lay than the lines are to stroke. */
function hatching(pen: CanvasRenderingContext2D): CanvasPattern | string {
  const side = Math.round(HATCH * devicePixelRatio);
  const nib = newSheet(side, side);
  Object.assign(nib, { fillStyle: VEIL, strokeStyle: '#6f7c96', lineWidth: devicePixelRatio });
  nib.fillRect(0, 0, side, side);
  for (const x of [0, side, 2 * side]) nib.stroke(new Path2D(`M${x + side} ${-side}L${x - 2 * side} ${2 * side}`));
  const pattern = pen.createPattern(nib.canvas, 'repeat');
  pattern?.setTransform(pen.getTransform().inverse());
  return pattern ?? VEIL;
}

/** The GM's fog: a hatched veil over whatever the players cannot see. */
export function FogLayer({ map, frame, size }: Scene) {
  const { session } = useGame(mapRules);
  const wet = useWatched(useWorkspace().wetPaint);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = freshCanvas(canvas.current, size);
    if (!pen) return;
    paintUncovered(pen, [...fogOn(session, map.id), ...wet], frame);
    pen.globalCompositeOperation = 'source-out';
    pen.fillStyle = hatching(pen);
    pen.fillRect(frame.x, frame.y, frame.width, frame.height);
  }, [session.fog, wet, frame.x, frame.y, frame.width, size]);
  return <canvas ref={canvas} class="map-layer map-fog" />;
}

export function OutlineLayer({ grounds, frame, size }: Pick<Scene, 'frame' | 'size'> & { grounds: Ground[] }) {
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

/** Outlines the ground that "show players" is about to uncover. */
export function AboutToShow({ map, frame, size }: Scene) {
  const { adventure, session } = useGame(mapRules);
  const app = useApp();
  const area = useWatched(workspaceOf(app).outlined);
  if (!area) return null;
  const waiting = mapOf(adventure, session.prep, area) === map ? waitingOutline(app, area) : null;
  const grounds = waiting?.outline.map(polygonGround);
  return <OutlineLayer grounds={grounds ?? groundOf(adventure, session.prep, map, area)} frame={frame} size={size} />;
}
