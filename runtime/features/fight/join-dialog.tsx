import type { ComponentChildren } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { byId, entryTitle } from '../../contract/lookup';
import { readAmount } from '../../dice/amount';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form, type Submit } from '../../ui/form';
import { Hint } from '../../ui/layout';
import { Select } from '../../ui/select';
import { useApp, useGame } from '../../ui/use-game';
import { readingOf } from '../areas/reading';
import type { Source } from './joining';
import { canJoin } from './present';
import { fightRules } from './rules';
import { fightWith } from './starting';
import { Strangers } from './strangers';
import '../party/party.css';

const Captioned = (props: { caption: string; class?: string; children: ComponentChildren }) => (
  <label class={props.class}>
    <span class="hint">{props.caption}</span>
    {props.children}
  </label>
);

export function JoinDialog({ close }: { close: () => void }) {
  const app = useApp(fightRules);
  const { adventure, session } = useGame(fightRules);
  const blocks = useId();
  const [fault, setFault] = useState(false);
  const areas = useMemo(
    () => adventure.entries.filter((entry) => entry.kind === 'area' && canJoin(session, entry, adventure)),
    [adventure, session],
  );
  const [chosen, setChosen] = useState(readingOf(app).entry.value?.id);
  const area = (byId(areas, chosen) ?? areas[0])?.id;
  const verb = session.fight ? 'join' : 'fight';

  function bring(from: Source): void {
    close();
    fightWith(app, from);
  }
  const bringBand: Submit = (field) => {
    const typed = field('creature');
    const count = readAmount(field('count') || '1');
    const hp = readAmount(field('hp'));
    const block = adventure.monsters.find(({ forms }) => forms.includes(typed.toLowerCase()));
    if (!count || (field('hp') && !hp)) setFault(true);
    else
      bring({ name: block?.name ?? (typed || 'Creature'), monster: block?.id ?? null, count, ...(hp ? { hp } : {}) });
  };
  return (
    <Dialog title={session.fight ? 'Add to the fight' : 'Start a fight'} onClose={close} closer="cancel">
      <Form class="join-form" submit={bringBand}>
        <Captioned caption="Creature">
          <input name="creature" list={blocks} placeholder="A stat block, or any name" />
        </Captioned>
        <Captioned caption="How many">
          <input name="count" placeholder="1" />
        </Captioned>
        <Captioned caption="HP each">
          <input name="hp" />
        </Captioned>
        <Button strong>{verb}</Button>
        <datalist id={blocks}>
          {adventure.monsters.map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
        </datalist>
      </Form>
      <Hint role="status">
        {fault
          ? 'Give a number or dice, such as 3 or 2d4.'
          : 'Dice such as 2d4 are rolled. A stat block brings its own HP.'}
      </Hint>
      <Strangers bring={bring} all />
      {area && (
        <Form class="join-form" submit={() => bring({ area })}>
          <Captioned class="join-wide" caption="An area’s monsters, wounds and all">
            <Select choices={areas.map((one) => [one.id, entryTitle(one)])} value={area} set={setChosen} />
          </Captioned>
          <Button aria-label={`${verb} from this area`}>{verb}</Button>
        </Form>
      )}
    </Dialog>
  );
}
