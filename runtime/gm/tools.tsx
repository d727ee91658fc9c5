import { DiceButton } from '../features/dice/dice-box';
import { Fight } from '../features/fight/fight';
import { fightRules } from '../features/fight/rules';
import { Log } from '../features/log/log';
import { ScreenPreview } from '../features/screen/preview';
import { Turns } from '../features/turns/turns';
import { Yielding } from '../ui/panel';
import { Slot } from '../ui/slot';
import { useFields } from '../ui/use-game';
import { PartyIn } from './party-in';
import './tools.css';

export function Tools() {
  const { fight } = useFields(fightRules, 'fight');
  return (
    <aside class="column-tools" aria-label="Tools" data-fighting={!!fight}>
      <div class="tools">
        <ScreenPreview />
        {!fight && <Turns />}
      </div>
      {fight && <Fight fight={fight} />}
      <div class="tools tools-lesser">
        <Yielding.Provider value={!!fight}>
          {fight && <Turns />}
          <Slot name="panel" />
        </Yielding.Provider>
      </div>
      <PartyIn column="tools" />
      <Log>
        <DiceButton />
      </Log>
    </aside>
  );
}
