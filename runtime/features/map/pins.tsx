import { useMemo } from 'preact/hooks';
import type { Area, GameMap } from '../../contract/adventure';
import { areasOf, entryTitle } from '../../contract/lookup';
import type { Scene } from '../../ui/map-tool';
import { memo } from '../../ui/memo';
import { useBatches } from '../../ui/use-batches';
import { useApp, useFields } from '../../ui/use-game';
import { useWatched } from '../../ui/use-watched';
import { useAreaMarks } from '../areas/area-marks';
import { readingOf, useOpenEntry } from '../areas/reading';
import { mapRules } from './rules';
import { pinsOn } from './rules/pins';
import { Sheet, spot } from './sheet';
import { useWorkspace } from './workspace';
import './pins.css';

const PINS_AT_ONCE = 60;
const PIN_MARKS = ['shown', 'visited', 'cleared'];

interface PinProps {
  area: Area;
  x: number;
  y: number;
  current: boolean;
  /** Its marks, with spaces between. */
  marked: string;
}

const Pin = memo(({ area, x, y, current, marked }: PinProps) => {
  const app = useApp();
  return (
    <button
      class="pin"
      style={spot([x, y])}
      aria-label={`Pin ${area.key || area.name}`}
      aria-current={current}
      title={[entryTitle(area), ...(marked ? marked.split(' ') : [])].join(', ')}
      data-marks={marked}

      onClick={() => readingOf(app).open(area.id)}
    >
      {/* Two letters of a name are a sign for it, and no label. */}
      {area.key || <span data-sign={area.name.slice(0, 2)} />}
    </button>
  );
});

// Panning moves the sheet, and redraws no pin.
const PinButtons = memo(({ map }: { map: GameMap }) => {
  const { adventure } = useApp().game;
  const session = useFields(mapRules, 'prep');
  const current = useOpenEntry();
  const carried = useWatched(useWorkspace().carriedPin);
  const pins = useMemo(() => pinsOn(adventure, session.prep, map), [session.prep, map]);
  const marksOf = useAreaMarks(PIN_MARKS);
  return useBatches(
    areasOf(adventure).filter(({ id }) => pins.has(id)),
    PINS_AT_ONCE,
  ).map((area) => {
    const [x, y] = carried?.area === area.id ? carried.at : (pins.get(area.id) ?? [0, 0]);
    return <Pin key={area.id} area={area} x={x} y={y} current={area === current} marked={marksOf(area.id)} />;
  });
});

export function Pins({ map, frame }: Scene) {
  return (
    <Sheet frame={frame}>
      <PinButtons map={map} />
    </Sheet>
  );
}
