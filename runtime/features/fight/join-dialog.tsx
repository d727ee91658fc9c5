import { useId, useMemo, useState } from 'preact/hooks';
import { entryTitle } from '../../contract/lookup';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { fieldOf, readAmount } from '../../ui/form-values';
import { useApp, useGame } from '../../ui/use-game';
import { readingOf } from '../areas/reading';
import type { Source } from './joining';
import { canJoin } from './present';
import { fightRules } from './rules';
import { fightWith } from './starting';
import { Strangers } from './strangers';
import '../party/party.css';

export function JoinDialog({ close }: { close: () => void }) {
  const app = useApp(fightRules);
  const { adventure, session } = useGame(fightRules);
  const blocks = useId();
  const [fault, setFault] = useState(false);
  const areas = useMemo(
    () => adventure.entries.filter((entry) => entry.kind === 'area' && canJoin(session, entry, adventure)),
    [adventure, session],
  );
  const verb = session.fight ? 'join' : 'fight';

  function bring(from: Source): void {
    close();
    fightWith(app, from);
  }
  function bringBand(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const [typed = '', many = '', points = ''] = ['creature', 'count', 'hp'].map((name) =>
      fieldOf(event.currentTarget, name),
    );
    const count = readAmount(many || '1');
    const hp = readAmount(points);
    const block = adventure.monsters.find(({ forms }) => forms.includes(typed.toLowerCase()));
    if (!count || (points && !hp)) setFault(true);
    else
      bring({ name: block?.name ?? (typed || 'Creature'), monster: block?.id ?? null, count, ...(hp ? { hp } : {}) });
  }
  function bringArea(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    bring({ area: fieldOf(event.currentTarget, 'area') });
  }
  return (
    <Dialog title={session.fight ? 'Add to the fight' : 'Start a fight'} onClose={close} closer="cancel">
      <form class="join-form" onSubmit={bringBand}>
        <label>
          <span class="hint">Creature</span>
          <input name="creature" list={blocks} placeholder="A stat block, or any name" autocomplete="off" />
        </label>
        <label>
          <span class="hint">How many</span>
          <input name="count" placeholder="1" autocomplete="off" />
        </label>
        <label>
          <span class="hint">HP each</span>
          <input name="hp" autocomplete="off" />
        </label>
        <Button strong>{verb}</Button>
        <datalist id={blocks}>
          {adventure.monsters.map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
        </datalist>
      </form>
      <p class="hint" role="status">
        {fault
          ? 'Give a number or dice, such as 3 or 2d4.'
          : 'Dice such as 2d4 are rolled. A stat block brings its own HP.'}
      </p>
      <Strangers bring={bring} all />
      {areas.length > 0 && (
        <form class="join-form" onSubmit={bringArea}>
          <label class="join-wide">
            <span class="hint">An area’s monsters, wounds and all</span>
            <select name="area">
              {areas.map((area) => (
                <option key={area.id} value={area.id} selected={area === readingOf(app).entry.value}>
                  {entryTitle(area)}
                </option>
              ))}
            </select>
          </label>
          <Button aria-label={`${verb} from this area`}>{verb}</Button>
        </form>
      )}
    </Dialog>
  );
}
