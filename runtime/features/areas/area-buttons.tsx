import type { Area } from '../../contract/adventure';
import { Button } from '../../ui/button';
import { useGame } from '../../ui/use-game';
import { areaRules } from './rules';

export function AreaButtons({ area: { id: area } }: { area: Area }) {
  const { session, act } = useGame(areaRules);
  const toggle = (mark: 'visited' | 'cleared', type: 'toggleVisited' | 'toggleCleared') => (
    <Button aria-pressed={session[mark].includes(area)} onClick={() => act({ type, area })}>
      {mark}
    </Button>
  );
  return (
    <span class="row area-marks">
      {toggle('visited', 'toggleVisited')}
      {toggle('cleared', 'toggleCleared')}
    </span>
  );
}
