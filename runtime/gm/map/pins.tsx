import { useMemo } from 'preact/hooks';
import type { GameMap } from '../../contract/adventure';
import { areasOf, entryTitle } from '../../contract/lookup';
import { pinsOn } from '../../session/pins';
import { useWatched } from '../../view/use-watched';
import { areaMarks } from '../area-marks';
import { useDesk, useGame } from '../desk';
import { Sheet } from './sheet';
import type { Scene } from './tool';
import './pins.css';

function PinButtons({ map }: { map: GameMap }) {
  const desk = useDesk();
  const { adventure, session } = useGame();
  const current = useWatched(desk.entry);
  const carried = useWatched(desk.carriedPin);
  const pins = pinsOn(adventure, session.prep, map);
  const marksOf = areaMarks(session);
  return (
    <>
      {areasOf(adventure).map((area) => {
        const at = carried?.area === area.id ? carried.at : pins.get(area.id);
        if (!at) return null;
        const marks = marksOf(area.id);
        return (
          <button
            key={area.id}
            class="pin"
            style={{ left: `${at[0]}%`, top: `${at[1]}%` }}
            aria-label={`Pin ${area.key || area.name}`}
            aria-current={area === current}
            title={[entryTitle(area), ...marks].join(', ')}
            data-marks={marks.join(' ')}
            onClick={() => desk.open(area.id)}
          >
            {area.key || area.name.slice(0, 2)}
          </button>
        );
      })}
    </>
  );
}

export function Pins({ map, frame }: Scene) {
  // Panning moves the sheet, and redraws no pin.
  return (
    <Sheet frame={frame}>
      {useMemo(
        () => (
          <PinButtons map={map} />
        ),
        [map],
      )}
    </Sheet>
  );
}
