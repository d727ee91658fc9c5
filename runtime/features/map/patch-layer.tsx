import { useLayoutEffect, useRef } from 'preact/hooks';
import { rectangle } from '../../geometry/polygon';
import type { Scene } from '../../ui/map-tool';
import { useGame } from '../../ui/use-game';
import { usePicture } from '../../ui/use-picture';
import { useInsets } from './paint/insets';
import { freshCanvas } from './paint/paint';
import { paintMap } from './paint/paint-map';
import { boxFrame } from './paint/paint-patches';
import { mapRules } from './rules';
import { boxOfPatch, isLifted, preparedPatches } from './rules/patches';
import { pinsOn } from './rules/pins';
import { retouchingOf } from './rules/retouching';
import { shapesOf } from './rules/shapes';
import { FoundButton } from './secrets/found-button';
import { placedAt } from './sheet';
import './patch-layer.css';

/** The GM sees through each patch. */
export function PatchLayer(scene: Scene) {
  const { map, frame } = scene;
  const { session, act } = useGame(mapRules);
  return (
    <>
      {preparedPatches(session.prep, map).map((patch, i) => {
        const lifted = isLifted(session, map.id, patch);
        return (
          <div
            key={String(patch)}
            class="patch"
            data-lifted={lifted}
            style={placedAt(boxFrame(boxOfPatch(patch), frame))}
          >
            {lifted ? (
              <button
                class="patch-button"
                title={`Patch ${i + 1}. Put it back`}
                onClick={() => act({ type: 'toggleLifted', map: map.id, patch })}
              />
            ) : (
              <FoundButton scene={scene} patch={patch} name={`Patch ${i + 1}.`} />
            )}
          </div>
        );
      })}
    </>
  );
}

/** The players' picture with every room shown, to judge whether a patch gives itself away. */
export function PatchPreview({ map, frame, size, aspect }: Scene) {
  const { adventure, session } = useGame(mapRules);
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = usePicture(map.playerImage);
  const retouching = retouchingOf(session, map, aspect);
  const insets = useInsets(retouching.insets);
  useLayoutEffect(() => {
    const pen = freshCanvas(canvas.current, size);
    if (!pen || typeof picture === 'string') return;
    const rooms = [...pinsOn(adventure, session.prep, map).keys()].flatMap((area) => shapesOf(session.prep, map, area));
    const fog = [{ cover: false, ground: { kind: 'polygon', points: rectangle([0, 0], [100, 100]) } } as const];
    paintMap(pen, { ...retouching, ...(retouching.rooms && { rooms }), fog, aspect }, picture, insets, frame);
    pen.globalCompositeOperation = 'destination-over';
    pen.fillStyle = '#000';
    pen.fillRect(frame.x, frame.y, frame.width, frame.height);
  });
  return <canvas ref={canvas} class="map-layer" />;
}
