import type { Area } from '../../contract/adventure';
import { Button } from '../../ui/button';
import { useGame } from '../../ui/use-game';
import { areaRules } from './rules';

export function AreaButtons({ area: { id: area } }: { area: Area }) {
  const { session, act } = useGame(areaRules);
  return (
    <span class="row area-marks">
      <Button aria-pressed={session.visited.includes(area)} onClick={() => act({ type: 'toggleVisited', area })}>
        visited
      </Button>
      <Button aria-pressed={session.cleared.includes(area)} onClick={() => act({ type: 'toggleCleared', area })}>
        cleared
      </Button>
    </span>
  );
}
