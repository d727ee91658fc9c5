import type { Area } from '../../contract/adventure';
import { useGame } from '../../ui/use-game';
import { areaRules } from './rules';

export function AreaButtons({ area: { id: area } }: { area: Area }) {
  const { session, act } = useGame(areaRules);
  return (
    <span class="row area-marks">
      <button
        class="button"
        aria-pressed={session.visited.includes(area)}
        onClick={() => act({ type: 'toggleVisited', area })}
      >
        visited
      </button>
      <button
        class="button"
        aria-pressed={session.cleared.includes(area)}
        onClick={() => act({ type: 'toggleCleared', area })}
      >
        cleared
      </button>
    </span>
  );
}
