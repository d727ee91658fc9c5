import { useLayoutEffect, useRef } from 'preact/hooks';
import { boundsOf, boxesMeet, boxOfPatch, polygonGround, uncovering } from '../../geometry/ground';
import { rectangle } from '../../geometry/polygon';
import { widen } from '../../trace/mask';
import type { Scene } from '../../ui/map-tool';
import { useApp, useGame } from '../../ui/use-game';
import { usePicture } from '../../ui/use-picture';
import { useInsets } from './paint/insets';
import { boxFrame, freshCanvas } from './paint/paint';
import { paintMap } from './paint/paint-map';
import { mapRules } from './rules';
import { fogOn } from './rules/fog';
import { isLifted, preparedPatches } from './rules/patches';
import { pinsOn } from './rules/pins';
import { retouchingOf } from './rules/retouching';
import { shapesOf } from './rules/shapes';
import { findSecret } from './secrets/find-secret';
import { placedAt } from './sheet';
import './patch-layer.css';

/** In percent. */
const WITHIN_REACH = 4;
const MARK_NAMES = { door: 'A secret door?', trap: 'A trap?' };

/** The GM sees through each patch. A secret that the build has found is ringed, whether or not it needs a patch. */
export function PatchLayer(scene: Scene) {
  const { map, frame, aspect } = scene;
  const app = useApp(mapRules);
  const { session, act } = useGame(mapRules);
  const patches = preparedPatches(session.prep, map);
  const marks = map.secretMarks ?? [];
  const unprinted = marks
    .filter(({ isExposed, patch }) => !isExposed && map.playerImage !== map.image && !isLifted(session, map.id, patch))
    .map(({ patch }) => patch);
  return (
    <>
      {[...patches, ...unprinted].map((patch, i) => {
        const lifted = isLifted(session, map.id, patch);
        const mark = marks.find((one) => String(one.patch) === String(patch));
        const name = mark ? MARK_NAMES[mark.kind] : `Patch ${i + 1}.`;
        // One press shows the secret. So that a slip can't, the players must see ground beside it.
        const reach = widen(boxOfPatch(patch), WITHIN_REACH);
        const isInReach = fogOn(session, map.id).some((one) => boxesMeet(boundsOf([one], aspect), reach));
        return (
          <div
            key={String(patch)}
            class="patch"
            data-lifted={lifted}
            data-ring={!!mark}
            style={placedAt(boxFrame(boxOfPatch(patch), frame))}
          >
            {(lifted || isInReach) && (
              <button
                class="patch-button"
                // The party may stand on a ring, and would take the press.
                data-grabs={mark && true}
                title={`${name} ${lifted ? 'Put it back' : 'The party found it'}`}
                onClick={() =>
                  lifted ? act({ type: 'toggleLifted', map: map.id, patch }) : findSecret(app, scene, patch)
                }
              />
            )}
            {mark && !lifted && patches.includes(patch) && (
              <button
                class="patch-dismiss"
                data-grabs
                // Towards the middle, or the map's edge could cut it off.
                style={{ [patch[0][0] < 50 ? 'left' : 'right']: '100%', [patch[0][1] < 50 ? 'top' : 'bottom']: '100%' }}
                title="It is no secret: stop hiding it"
                onClick={() => act({ type: 'setPatch', map: map.id, from: patch })}
              />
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
    const fog = [uncovering(polygonGround(rectangle([0, 0], [100, 100])))];
    paintMap(pen, { ...retouching, ...(retouching.rooms && { rooms }), fog, aspect }, picture, insets, frame);
  });
  return <canvas ref={canvas} class="map-layer patch-preview" />;
}
