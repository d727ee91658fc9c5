import { byId, entryTitle } from '../../contract/lookup';
import { Button, CrossButton } from '../../ui/button';
import { Dialog, type Closes } from '../../ui/dialog';
import { NumberField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Row } from '../../ui/layout';
import { Panel } from '../../ui/panel';
import { useApp, useFields, useGame } from '../../ui/use-game';
import { useOpenEntry } from '../areas/reading';
import { treasureRules } from './rules';
import { treasureTotals } from './totals';

const MOST = 1e9;

export function TreasureDialog({ close }: Closes) {
  const { adventure, session, act } = useGame(treasureRules);
  return (
    <Dialog title="Treasure" onClose={close} closer="close">
      <Form
        class="row"
        submit={(field, form) => {
          act({ type: 'takeWords', words: field('words') });
          form.reset();
        }}
      >
        <input class="grow" name="words" aria-label="Treasure" placeholder="200 gp, -15 gp, 50 XP or an item" />
        <Button>add</Button>
      </Form>
      <dl class="standing">{treasureTotals(session).map(([label, text]) => [<dt>{label}</dt>, <dd>{text}</dd>])}</dl>
      <ul class="bare-list finds">
        {session.treasure.toReversed().map(({ id, name, count, entry }) => {
          const place = byId(adventure.entries, entry);
          const set = (count: number) => act({ type: 'countFind', id, count });
          return (
            <li key={id} class="row">
              {count !== undefined && (
                <NumberField inline label={name} value={count} least={-MOST} most={MOST} set={set} />
              )}
              <span class="grow">{name}</span>
              {place && <span class="hint">{entryTitle(place)}</span>}
              <CrossButton label={`remove ${name}`} onClick={() => act({ type: 'removeFind', id })} />
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

export function TreasurePanel() {
  const app = useApp(treasureRules);
  const { act, session } = app.game;
  const { treasure, offeredXp } = useFields(treasureRules, 'treasure', 'offeredXp');
  if (treasure.length === 0 && !offeredXp) return null;
  const [[, first] = []] = treasureTotals(session.value);
  const total = first && (
    <Button quiet class="treasure-total" title="Totals and shares" onClick={() => (app.dialog.value = TreasureDialog)}>
      {first}
    </Button>
  );
  return (
    <Panel id="treasure" title="Treasure" aside={total}>
      {offeredXp > 0 && (
        <Row>
          <Button strong class="grow" onClick={() => act({ type: 'awardXp', count: offeredXp })}>
            award {offeredXp} XP
          </Button>
          <Button onClick={() => act({ type: 'awardXp', count: 0 })}>no XP</Button>
        </Row>
      )}
    </Panel>
  );
}

export function TakeWords({ words }: { words: string }) {
  const { act } = useApp(treasureRules).game;
  const entry = useOpenEntry()?.id;
  return <Button onClick={() => act({ type: 'takeWords', words, entry })}>take as item</Button>;
}
