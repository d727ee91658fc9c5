import { useState } from 'preact/hooks';
import type { Point } from '../../../contract/adventure';
import { divided, minus, times } from '../../../geometry/point';
import { rectangle } from '../../../geometry/polygon';
import { Button } from '../../../ui/button';
import type { MapTool, Scene, ToolInUse } from '../../../ui/map-tool';
import { useGame } from '../../../ui/use-game';
import { Drawing, GridLines, Outline } from '../drawing';
import { mapRules } from '../rules';
import { gridOf, pixelsOf } from '../rules/grid';
import { Squares } from '../squares';
import { DEFAULT_TOOL, useWorkspace } from '../workspace';
import { boxDrag, type Box } from './box-drag';

interface FieldProps {
  label: string;
  value: number | undefined;
  least?: number;
  set: (value: number) => void;
}

function Field({ label, value, least, set }: FieldProps) {
  return (
    <label class="map-field">
      {label}
      <input
        type="number"
        step="any"
        min={least}
        value={value ?? ''}
        onChange={({ currentTarget: { valueAsNumber } }) => valueAsNumber >= (least ?? -Infinity) && set(valueAsNumber)}
      />
    </label>
  );
}

function useSetGrid(scene: Scene): ToolInUse {
  const { map, frame } = scene;
  const workspace = useWorkspace();
  const { adventure, session, act } = useGame(mapRules);
  const [box, show] = useState<Box | null>(null);
  const [count, setCount] = useState(1);
  const grid = gridOf(session.prep, map);
  const squares = Squares.on(adventure, session.prep, map);
  const inPixels = (at: Point) => divided(times(at, pixelsOf(adventure, map)), [100, 100]);
  const [across, down] = grid?.offset ?? [0, 0];
  const set = (size: number | undefined, offset: Point) => size && act({ type: 'setGrid', map: map.id, size, offset });

  const finish = ([from, to]: Box) => set(Math.max(...inPixels(minus(to, from)).map(Math.abs)) / count, inPixels(from));
  const stretch = count === 1 ? 'one square' : `${count} squares`;
  return {
    hint: `Drag across ${stretch}, corner to corner.${grid ? ' Click a corner to line up.' : ''}`,
    grab: ({ at }) => boxDrag(at, { frame, show, finish, click: () => set(grid?.size, inPixels(at)) }),
    overlay: (
      <Drawing>
        {squares && <GridLines squares={squares} scene={scene} />}
        {box && <Outline points={rectangle(...box)} frame={frame} kind="own" />}
      </Drawing>
    ),
    controls: (
      <>
        <Field label="squares in a drag" value={count} least={1} set={setCount} />
        <span class="grow" />
        <Button onClick={() => workspace.returnTool() || (workspace.tool.value = DEFAULT_TOOL)}>done</Button>
        <div class="row map-fields" role="group" aria-label="In the picture’s pixels">
          <Field label="square" value={grid?.size} least={1} set={(size) => set(size, [across, down])} />
          <Field label="left" value={grid?.offset[0]} set={(x) => set(grid?.size, [x, down])} />
          <Field label="top" value={grid?.offset[1]} set={(y) => set(grid?.size, [across, y])} />
        </div>
      </>
    ),
  };
}

export const setGrid: MapTool = { id: 'set-grid', name: 'set grid', place: 'prepare', use: useSetGrid };
