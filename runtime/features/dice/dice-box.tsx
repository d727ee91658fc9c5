import { useState } from 'preact/hooks';
import type { Roll } from '../../dice/dice';
import { labelOf, readDice, type Edge } from '../../dice/typed-dice';
import type { App, AppOf } from '../../ui/app';
import { Button, CrossButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { Hint, Row } from '../../ui/layout';
import { useApp, useFields, withRules } from '../../ui/use-game';
import { diceRules } from './rules';
import { ShowRoll } from './show-roll';
import './dice-box.css';

const DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100'];
const EDGES: Edge[] = ['advantage', 'disadvantage'];

/** The same dice are often wanted again. */
let lastTyped = '';

type Outcome = { fault: string } | (Roll & { label: string; serial: number });

const Choices = <Label extends string>({ labels, choose }: { labels: Label[]; choose: (label: Label) => void }) => (
  <div class="row dice-box-choices">
    {labels.map((label) => (
      <Button key={label} type="button" onClick={() => choose(label)}>
        {label}
      </Button>
    ))}
  </div>
);

/** Rolls whatever is typed. */
export function DiceBox({ close, first = null }: { close: () => void; first?: Outcome | null }) {
  const { game } = useApp(diceRules);
  const [typed, setTyped] = useState(lastTyped);
  const [outcome, setOutcome] = useState(first);
  const roll = (text: string, edge?: Edge) => setOutcome(throwTyped(game, text, edge));
  const fault = outcome && 'fault' in outcome && outcome.fault;
  return (
    <Dialog title="Dice" onClose={close}>
      <Form class="dice-box" submit={() => roll(typed)}>
        <Row>
          <input
            class="grow figures"
            aria-label="Dice to roll"
            aria-invalid={!!fault}
            placeholder="d20+5, 4d6kh3, 8d6/2"

            autocapitalize="off"
            spellcheck={false}
            value={typed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped((lastTyped = event.currentTarget.value))}
          />
          <Button strong>roll</Button>
        </Row>
        <Choices labels={EDGES} choose={(edge) => roll(typed, edge)} />
        <Choices labels={DICE} choose={roll} />
        <div class="dice-box-outcome" role="status">
          {!outcome && <Hint>Enter rolls. Add “adv” or “dis” to roll twice.</Hint>}
          {fault && <p class="dice-box-fault">{fault}</p>}
          {outcome && 'total' in outcome && (
            <>
              <strong key={outcome.serial} class="heading">
                {outcome.total}
              </strong>{' '}
              <p class="figures">
                {outcome.label} <span class="hint">{outcome.working}</span>
              </p>
              <ShowRoll />
            </>
          )}
        </div>
        <CrossButton class="dialog-corner" label="close" onClick={close} />
      </Form>
    </Dialog>
  );
}

function throwTyped(game: AppOf<typeof diceRules>['game'], text: string, wanted?: Edge): Outcome {
  const read = readDice(text);
  if ('fault' in read) return read;
  const dice = { ...read, edge: wanted ?? read.edge };
  const rolled = game.act({ type: 'rollTyped', dice });
  return rolled?.lastRoll
    ? { ...rolled.lastRoll, label: labelOf(dice), serial: rolled.log.length }
    : { fault: 'This tab can’t roll now.' };
}

/** Rolls at once, and opens the box on the result. */
export function rollInBox(app: App, text: string): void {
  const first = throwTyped(withRules(app, diceRules).game, (lastTyped = text));
  app.dialog.value = ({ close }) => <DiceBox close={close} first={first} />;
}

export function DiceButton() {
  const { dialog } = useApp();
  const { lastRoll } = useFields(diceRules, 'lastRoll');
  return (
    <>
      {lastRoll?.isShown && <ShowRoll />}
      <Button type="button" title="Roll any dice (D)" onClick={() => (dialog.value = DiceBox)}>
        dice
      </Button>
    </>
  );
}
