import { useState } from 'preact/hooks';
import type { Point, Polygon } from '../../../contract/adventure';
import { Button } from '../../../ui/button';
import type { Frame } from '../../../ui/frame';
import { pixelsApart, type Pointer, type ToolInUse } from '../../../ui/map-tool';
import { Handle, Outline } from '../drawing';

/** A polygon in the making, a click to a corner. Between clicks the map still pans. */
export function usePolygon(frame: Frame, snap: (at: Point) => Point, done: (polygon: Polygon) => void) {
  const [corners, setCorners] = useState<Polygon>([]);
  const [hovered, setHovered] = useState<Point | null>(null);
  const canClose = corners.length >= 3;
  const abandon = () => setCorners([]);
  const takeBack = () => setCorners(corners.slice(0, -1));
  function finish(): void {
    done(corners);
    abandon();
  }
  function add({ at, reach }: Pointer): void {
    const isAt = (corner: Point | undefined, within: number) => corner && pixelsApart(corner, snap(at), frame) < within;
    const isAgain = isAt(corners.at(-1), reach / 3);
    if (canClose && (isAgain || isAt(corners[0], reach * 0.7))) finish();
    else if (!isAgain) setCorners([...corners, snap(at)]);
    setHovered(null);
  }

  const unfinished: ToolInUse = {
    hint: canClose ? 'Click the next corner, or the first to finish.' : 'Click the next corner.',
    click: add,
    hover: (pointer) => setHovered(pointer && snap(pointer.at)),
    keys: { Escape: abandon, Backspace: takeBack, Delete: takeBack },
    overlay: (
      <>
        <Outline points={hovered ? [...corners, hovered] : corners} frame={frame} kind="unfinished" />
        {corners.map((at, i) => (
          <Handle key={i} at={at} frame={frame} kind={i ? 'corner' : 'chosen'} />
        ))}
      </>
    ),
    controls: (
      <>
        <Button strong disabled={!canClose} onClick={finish}>
          finish
        </Button>
        <Button onClick={takeBack}>remove corner</Button>
        <Button onClick={abandon}>cancel</Button>
      </>
    ),
  };
  return { add, abandon, unfinished: corners.length ? unfinished : null };
}
