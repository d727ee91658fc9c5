import { useState } from 'preact/hooks';
import type { ChosenCharacter, SharedTable } from '../contract/device-messages';
import { readDice } from '../dice/typed-dice';
import { Handout, words } from '../features/screen/display/screen';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Hint } from '../ui/layout';
import { useWatched } from '../ui/use-watched';
import { useFeed } from './table-feed';

export interface DialogProps {
  table: SharedTable;
  close: () => void;
}

const DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100'];

export function CharacterDialog({ table, close }: DialogProps) {
  const feed = useFeed();
  const { seat } = useWatched(feed.heard);
  function choose(character: ChosenCharacter | null): void {
    feed.choose(character);
    close();
  }
  const leave = seat && <Button onClick={() => choose(null)}>only watch</Button>;
  return (
    <Dialog title="Whom do you play?" onClose={close} closer="close" buttons={leave}>
      {table.characters.length === 0 && <p>The GM has not added the party yet.</p>}
      <div class="device-choices">
        {table.characters.map(({ id, name, isTaken }) => {
          const isOwn = id === seat?.character.id;
          return (
            <Button
              key={id}

              aria-pressed={isOwn}
              disabled={isTaken && !isOwn}
              onClick={() => choose({ id, name })}
            >
              {name}
              {isTaken && !isOwn && ' (taken)'}
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}

export function DiceDialog({ table, close }: DialogProps) {
  const { line, refusal } = useFeed();
  const [typed, setTyped] = useState('');
  function roll(dice: string): void {
    const read = readDice(dice);
    refusal.value = 'fault' in read ? { reason: read.fault } : null;
    if (!refusal.value) line.send({ type: 'roll', dice });
  }
  function submit(event: Event): void {
    event.preventDefault();
    roll(typed);
  }
  return (
    <Dialog title="Dice" onClose={close} closer="close">
      <div class="row device-dice">
        {DICE.map((die) => (
          <Button key={die} onClick={() => roll(die)}>
            {die}
          </Button>
        ))}
      </div>
      <form class="row" onSubmit={submit}>
        <input
          class="grow"
          aria-label="Dice to roll"
          placeholder="2d6+1, or +5 adv"
          autocapitalize="off"
          autocomplete="off"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button strong>roll</Button>
      </form>
      <Hint role="status">{useWatched(refusal)?.reason ?? 'The GM’s page rolls them, and everyone sees.'}</Hint>
      <div class="device-rolls figures" role="log" aria-label="Rolls">
        {table.rolls.map((text, i) => (
          <p key={i}>{text}</p>
        ))}
      </div>
    </Dialog>
  );
}

export function HandoutsDialog({ table, close }: DialogProps) {
  return (
    <Dialog title="Handouts" onClose={close} closer="close">
      {/* It takes the focus, or the list would open scrolled to its end. */}
      <div class="device-handouts" tabIndex={-1} autofocus>
        {table.handouts.length === 0 && <p>The GM has shown you nothing yet.</p>}
        {table.handouts.map((sight, i) => (
          <div key={i}>{'text' in sight ? words(sight.text) : <Handout {...sight.image} />}</div>
        ))}
      </div>
    </Dialog>
  );
}
