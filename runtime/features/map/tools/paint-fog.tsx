import { useState } from 'preact/hooks';
import type { Point } from '../../../contract/adventure';
import type { Ground } from '../../../contract/ground';
import { isOnMap } from '../../../geometry/point';
import { Button } from '../../../ui/button';
import { centreOf } from '../../../ui/frame';
import {
  fromView,
  pixelsApart,
  type Drag,
  type MapTool,
  type Pointer,
  type Scene,
  type ToolInUse,
} from '../../../ui/map-tool';
import { useApp } from '../../../ui/use-game';
import { useWatched } from '../../../ui/use-watched';
import { Drawing } from '../drawing';
import { OutlineLayer } from '../fog-layer';
import { mapRules } from '../rules';
import { useSnap } from '../use-snap';
import { useWorkspace } from '../workspace';

/** The brush's radius at each size, in screen pixels, so zooming in gives a finer brush. */
const RADII = [5, 10, 18, 28, 42, 60];

function usePaintFog(scene: Scene): ToolInUse {
  const { map, frame, size } = scene;
  const { act } = useApp(mapRules).game;
  const { brush, wetPaint } = useWorkspace();
  const { squares, lines, button } = useSnap(scene);
  const sizes = useWatched(brush);
  const [covering, setCovering] = useState(false);
  const [hovered, setHovered] = useState<Point | null>(null);
  const [sizing, setSizing] = useState(false);

  const kind = squares ? 'squares' : 'round';
  const pixels = RADII[sizes.round - 1] ?? 0;
  const groundUnder = (points: Point[]): Ground[] =>
    squares?.under(points, sizes.squares) ?? [{ kind: 'stroke', points, radius: (100 * pixels) / frame.width }];

  function grab({ at, shift }: Pointer): Drag | undefined {
    if (!isOnMap(at)) return undefined;
    const cover = shift || covering;
    let points = [at];
    const show = () => (wetPaint.value = groundUnder(points).map((ground) => ({ cover, ground })));
    const cancel = () => (wetPaint.value = []);
    show();
    return {
      move({ at }) {
        if (pixelsApart(at, points.at(-1) ?? at, frame) < 2) return;
        points = [...points, at];
        show();
      },
      end() {
        act({ type: 'paintFog', map: map.id, cover, ground: groundUnder(points) });
        cancel();
      },
      cancel,
    };
  }

  const tip = hovered ?? (sizing ? fromView(centreOf(size), frame) : null);
  return {
    hint: covering ? 'Drag to cover.' : 'Drag to uncover. Hold Shift to cover.',
    grab,
    hover: (pointer) => setHovered(pointer?.at ?? null),
    overlay: (
      <>
        <Drawing>{lines}</Drawing>
        {tip && <OutlineLayer grounds={groundUnder([tip])} frame={frame} size={size} />}
      </>
    ),
    controls: (
      <>
        <Button aria-pressed={covering} onClick={() => setCovering(!covering)}>
          cover
        </Button>
        {button}
        <label class="map-field grow">
          size
          <input
            type="range"
            aria-label="brush size"
            aria-valuetext={squares ? `${sizes.squares} by ${sizes.squares} squares` : `${2 * pixels} pixels`}
            min={1}
            max={RADII.length}
            value={sizes[kind]}
            onInput={({ currentTarget }) => {
              brush.value = { ...sizes, [kind]: currentTarget.valueAsNumber };
              setSizing(true);
            }}
            onBlur={() => setSizing(false)}
            onPointerLeave={() => setSizing(false)}
          />
        </label>
      </>
    ),
  };
}

export const paintFog: MapTool = { id: 'paint-fog', name: 'paint fog', place: 'toolbar', use: usePaintFog };
