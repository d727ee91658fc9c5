import type { Area } from '../../contract/adventure';
import { Button } from '../../ui/button';
import { useApp, useGame } from '../../ui/use-game';
import { isPutAway } from '../system/rules';
import { bandsIn, type Source } from './joining';
import { canJoin } from './present';
import { fightRules } from './rules';
import { fightWith } from './starting';

function Start({ from, title, class: name }: { from: Source; title: string; class?: string }) {
  const app = useApp(fightRules);
  const { session } = useGame(fightRules);
  const { fight } = session;
  if (!fight && isPutAway(session, 'fights')) return null;
  return (
    <Button class={name} title={title} aria-label={fight ? 'join fight' : 'fight'} onClick={() => fightWith(app, from)}>
      {fight ? 'join' : 'fight'}
    </Button>
  );
}

/** There only while the area has someone left to fight. */
export function AreaFight({ area }: { area: Area }) {
  const { adventure, session } = useGame(fightRules);
  return canJoin(session, area, adventure) ? (
    <Start from={{ area: area.id }} title="Fight the monsters here (X)" />
  ) : null;
}

export function ResultFight({ table }: { table: string }) {
  const { adventure, session } = useGame(fightRules);
  const who = bandsIn(session, table, adventure).map(({ count, name }) => `${count} × ${name}`);
  return who.length > 0 ? <Start from={{ table }} title={`Fight ${who.join(', ')}`} class="result-fight" /> : null;
}
