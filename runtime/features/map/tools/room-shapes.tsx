import { useLayoutEffect, useState } from 'preact/hooks';
import type { Point, Polygon } from '../../../contract/adventure';
import { entryTitle } from '../../../contract/lookup';
import { isOnMap } from '../../../geometry/point';
import { encloses, rectangle } from '../../../geometry/polygon';
import { Button } from '../../../ui/button';
import { nearest, type Drag, type MapTool, type Pointer, type Scene, type ToolInUse } from '../../../ui/map-tool';
import { useGame } from '../../../ui/use-game';
import { useOpenEntry } from '../../areas/reading';
import { Drawing, Outline } from '../drawing';
import { mapRules } from '../rules';
import { pinsOn } from '../rules/pins';
import { shapesOf } from '../rules/shapes';
import { useSnap } from '../use-snap';
import { useWorkspace } from '../workspace';
import { boxDrag, sketchDrag } from './box-drag';
import { gripsOn, ShapeHandles, withCornerAt, type Choice } from './shape-handles';
import { usePolygon } from './use-polygon';

function useRoomShapes(scene: Scene): ToolInUse {
  const { map, frame } = scene;
  const workspace = useWorkspace();
  const { adventure, session, act } = useGame(mapRules);
  const entry = useOpenEntry();
  const { squares, lines, button } = useSnap(scene);
  const [byCorners, setByCorners] = useState(false);
  const [chosen, choose] = useState<Choice | null>(null);
  const [sketch, setSketch] = useState<Polygon[] | null>(null);

  const area = entry?.kind === 'area' ? entry : undefined;
  const shapes = area ? shapesOf(session.prep, map, area.id) : [];
  const choice = chosen && shapes[chosen.shape] ? chosen : shapes.length ? { shape: shapes.length - 1 } : null;
  const pins = [...pinsOn(adventure, session.prep, map)].filter(([id]) => id !== area?.id);
  const others = pins.flatMap(([id]) => shapesOf(session.prep, map, id).map((points) => ({ id, points })));
  const snap = (at: Point) => squares?.snap(at, 0) ?? at;
  function keep(polygons: Polygon[], next: Choice | null = null): void {
    if (area) act({ type: 'setShapes', map: map.id, shapes: [{ area: area.id, polygons }] });
    choose(next);
  }
  const polygon = usePolygon(frame, snap, (corners) => keep([...shapes, corners]));
  useLayoutEffect(() => {
    choose(null);
    polygon.abandon();
  }, [area]);

  function click(pointer: Pointer): void {
    const [pinned] = nearest(pins, ([, at]) => at, pointer, frame) ?? [];
    const shape = shapes.findLastIndex((points) => encloses(points, pointer.at));
    const under = others.find(({ points }) => encloses(points, pointer.at));
    if (pinned) workspace.choose(pinned);
    else if (shape >= 0) choose({ shape });
    else if (area && byCorners) polygon.add(pointer);
    else if (under) workspace.choose(under.id);
  }

  function grab(start: Pointer): Drag | undefined {
    const grip = nearest(gripsOn(shapes, frame), ({ at }) => at, start, frame);
    if (grip)
      return sketchDrag(
        (at) => withCornerAt(shapes, grip, snap(at)),
        setSketch,
        (moved) => keep(moved, grip),
        () => (grip.isNew ? keep(withCornerAt(shapes, grip, grip.at), grip) : choose(grip)),
      );
    if (!area || byCorners || !isOnMap(start.at)) return undefined;
    return boxDrag(start.at, {
      frame,
      snap,
      show: (box) => setSketch(box && [...shapes, rectangle(...box)]),
      finish: (box) => keep([...shapes, rectangle(...box)]),
      click: () => click(start),
    });
  }

  const corners = (choice && shapes[choice.shape]) ?? [];
  const corner = corners.length > 3 ? choice?.corner : undefined;
  function remove(): void {
    if (!choice) return;
    if (corner === undefined) keep(shapes.toSpliced(choice.shape, 1));
    else keep(shapes.with(choice.shape, corners.toSpliced(corner, 1)), { shape: choice.shape });
  }

  const overlay = (
    <Drawing>
      {lines}
      {others.map(({ points }, i) => (
        <Outline key={i} points={points} frame={frame} kind="other" />
      ))}
      <ShapeHandles shapes={sketch ?? shapes} choice={choice} frame={frame} />
      {polygon.unfinished?.overlay}
    </Drawing>
  );
  if (polygon.unfinished) return { ...polygon.unfinished, overlay };
  const toDo = shapes.length
    ? 'drag a corner, or a dot to add one'
    : byCorners
      ? 'click each corner'
      : 'drag across it';
  return {
    hint: area ? `${entryTitle(area)}: ${toDo}.` : 'Click a pin, or choose an area in the list.',
    grab,
    click,
    keys: { Delete: remove, Backspace: remove },
    overlay,
    controls: (
      <>
        <div class="map-modes">
          {[false, true].map((way) => (
            <Button key={way} aria-pressed={way === byCorners} onClick={() => setByCorners(way)}>
              {way ? 'polygon' : 'rectangle'}
            </Button>
          ))}
        </div>
        {button}
        <Button disabled={!choice} onClick={remove}>
          {corner === undefined ? 'delete shape' : 'delete corner'}
        </Button>
      </>
    ),
  };
}

export const roomShapes: MapTool = { id: 'room-shapes', name: 'room shapes', place: 'prepare', use: useRoomShapes };
