import { useState } from 'preact/hooks';
import type { Patch, Point } from '../../../contract/adventure';
import { boxOfPatch, middleOf } from '../../../geometry/ground';
import { clamp } from '../../../geometry/numbers';
import { isOnMap, minus, plus } from '../../../geometry/point';
import { encloses, rectangle } from '../../../geometry/polygon';
import { Button } from '../../../ui/button';
import { nearest, type Drag, type MapTool, type Pointer, type Scene, type ToolInUse } from '../../../ui/map-tool';
import { useGame } from '../../../ui/use-game';
import { Drawing, Handle, Outline } from '../drawing';
import { PatchPreview } from '../patch-layer';
import { mapRules } from '../rules';
import { isLifted, patchBetween, preparedPatches } from '../rules/patches';
import { boxDrag } from './box-drag';

/** The patch moved whole, as far as the map's edge allows. */
function slid([start, end, source]: Patch, from: Point, to: Point): Patch {
  const [across, down] = minus(to, from);
  const shift: Point = [clamp(across, -start[0], 100 - end[0]), clamp(down, -start[1], 100 - end[1])];
  return [plus(start, shift), plus(end, shift), source];
}

const cornersOf = ([topLeft, bottomRight]: Patch) => rectangle(topLeft, bottomRight);

/** A piece of the patch's size, with its middle as near the point as the map's edge allows. */
const pieceAt = (patch: Patch, at: Point) => slid(patch, middleOf(boxOfPatch(patch)), at);

function usePatches(scene: Scene): ToolInUse {
  const { map, frame } = scene;
  const { session, act } = useGame(mapRules);
  const [picked, pick] = useState<Patch>();
  const [sketch, show] = useState<Patch | null>(null);
  const [previewing, setPreviewing] = useState(false);
  const [isCopying, setCopying] = useState(false);
  const patches = preparedPatches(session.prep, map);
  const chosen = patches.find((patch) => String(patch) === String(picked));

  function set(from?: Patch, to?: Patch): void {
    act({ type: 'setPatch', map: map.id, from, to });
    pick(to && patchBetween(to));
    setCopying(false);
    show(null);
  }

  function copyOver(patch: Patch, { at }: Pointer): void {
    set(patch, [patch[0], patch[1], pieceAt(patch, at)[0]]);
    setPreviewing(true);
  }

  function grab(start: Pointer): Drag | undefined {
    const corners = chosen ? cornersOf(chosen) : [];
    const under = patches.findLast((patch) => encloses(cornersOf(patch), start.at));
    // Inside a small patch every point is near a corner, and it must still be possible to move it.
    const corner = nearest(corners, (at) => at, under ? { ...start, reach: start.reach / 2 } : start, frame);
    const opposite = corner && corners[(corners.indexOf(corner) + 2) % 4];
    if (opposite) return boxDrag(opposite, { frame, show, finish: (box) => set(chosen, box) });
    if (!isOnMap(start.at)) return undefined;
    pick(under);
    if (!under) return boxDrag(start.at, { frame, show, finish: (box) => set(undefined, box) });
    return {
      move: ({ at }) => show(slid(under, start.at, at)),
      end({ at }, moved) {
        if (moved) set(under, slid(under, start.at, at));
        show(null);
      },
      cancel: () => show(null),
    };
  }

  const remove = () => chosen && set(chosen);
  const box = sketch ?? chosen;
  return {
    ...(isCopying && chosen
      ? {
          hint: 'Click the middle of the piece to copy. It must be clear of patches and keys.',
          hover: (pointer) => show(pointer && pieceAt(chosen, pointer.at)),
          click: (pointer) => copyOver(chosen, pointer),
        }
      : {
          hint: chosen ? 'Drag it or a corner, or drag out another.' : 'Drag over what the players must not see.',
          grab,
        }),
    keys: { Delete: remove, Backspace: remove },
    overlay:
      previewing && !sketch ? (
        <PatchPreview {...scene} />
      ) : (
        box && (
          <Drawing>
            <Outline points={cornersOf(box)} frame={frame} kind="own" />
            {cornersOf(box).map((at, i) => (
              <Handle key={i} at={at} frame={frame} kind="corner" />
            ))}
          </Drawing>
        )
      ),
    controls: (
      <>
        <Button aria-pressed={previewing} onClick={() => setPreviewing(!previewing)}>
          as players see it
        </Button>
        <Button
          disabled={!chosen}
          aria-pressed={isCopying || !!chosen?.[2]}
          onClick={() => {
            show(null);
            if (chosen?.[2]) set(chosen, [chosen[0], chosen[1]]);
            else setCopying(!isCopying);
          }}
        >
          copy a piece
        </Button>
        <span class="grow" />
        <Button disabled={!chosen} onClick={() => chosen && act({ type: 'toggleLifted', map: map.id, patch: chosen })}>
          {chosen && isLifted(session, map.id, chosen) ? 'put back' : 'lift'}
        </Button>
        <Button disabled={!chosen} onClick={remove}>
          delete patch
        </Button>
      </>
    ),
  };
}

export const patches: MapTool = { id: 'patches', name: 'patches', place: 'prepare', use: usePatches };
