import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, CrossButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { fieldOf } from '../../ui/form-values';
import { Hint } from '../../ui/layout';
import { useGame } from '../../ui/use-game';
import { lastParty } from './last-party';
import { partyRules, type Character, type TypedCharacter } from './rules';
import { readBonus, readHp, readParty } from './typed-party';
import './party.css';

function Member({ who, place }: { who: Character; place: number }) {
  const { session, act } = useGame(partyRules);
  const edit = (change: Partial<TypedCharacter>) => act({ type: 'editCharacter', character: { ...who, ...change } });
  function move(by: number, button: HTMLElement): void {
    act({ type: 'moveCharacter', id: who.id, by });
    // A row that is moved in the page loses the focus.
    setTimeout(() => button.focus());
  }
  const input = (
    label: string,
    value: string | number | null | undefined,
    change: (field: HTMLInputElement) => unknown,
  ) => <input aria-label={label} defaultValue={value ?? ''} onChange={({ currentTarget }) => change(currentTarget)} />;
  function changeHp(field: HTMLInputElement): void {
    // Dice and `5/12` give way to the maximum that they came to.
    field.value = String(edit(readHp(field.value))?.characters[place]?.hp ?? '');
  }
  return (
    <li class="party-line">
      {input(`name of character ${place + 1}`, who.name, ({ value }) => edit({ name: value }))}
      {input(`${who.name} full HP`, who.hp, changeHp)}
      {input(`${who.name} AC`, who.ac, ({ value }) => edit({ ac: value }))}
      {input(`${who.name} initiative bonus`, who.initiative, ({ value }) => edit({ initiative: readBonus(value) }))}
      <span>
        {[-1, 1].map((by) => (
          <Button
            key={by}
            quiet
            aria-label={`move ${who.name} ${by < 0 ? 'forward' : 'back'}`}
            aria-disabled={!session.characters[place + by]}
            onClick={(event) => move(by, event.currentTarget)}
          >
            {by < 0 ? '↑' : '↓'}
          </Button>
        ))}
        <CrossButton label={`remove ${who.name}`} onClick={() => act({ type: 'removeCharacter', id: who.id })} />
      </span>
    </li>
  );
}

export function PartyDialog({ close }: { close: () => void }) {
  const { session, act } = useGame(partyRules);
  const form = useRef<HTMLFormElement>(null);
  const last = session.characters.length === 0 ? lastParty() : [];
  const focusName = () => form.current?.querySelector('input')?.focus();
  useLayoutEffect(focusName, []);

  function add(): void {
    const typed = ['character', 'hp', 'ac', 'bonus'].map((field) => fieldOf(form.current, field));
    if (!typed[0]) return;
    act({ type: 'addCharacters', characters: readParty(typed) });
    form.current?.reset();
  }
  function addAndGoOn(): void {
    add();
    focusName();
  }
  function finish(): void {
    add();
    close();
  }
  const buttons = (
    <>
      {last.length > 0 && (
        <Button onClick={() => act({ type: 'addCharacters', characters: last })}>
          use the last party: {last.map(({ name }) => name).join(', ')}
        </Button>
      )}
      <Button strong onClick={finish}>
        done
      </Button>
    </>
  );
  return (
    <Dialog title="The party" onClose={finish} buttons={buttons}>
      <div class="party-lines">
        <div class="party-line hint" aria-hidden>
          <span>In marching order</span>
          <span>HP</span>
          <span>AC</span>
          <span>Init.</span>
        </div>
        <ol class="bare-list party-lines">
          {session.characters.map((who, i) => (
            <Member key={who.id} who={who} place={i} />
          ))}
        </ol>
        <Form formRef={form} class="party-line" submit={addAndGoOn}>
          <input name="character" aria-label="Name" placeholder="Name" />
          <input name="hp" aria-label="HP" />
          <input name="ac" aria-label="AC" />
          <input name="bonus" aria-label="Initiative bonus" />
          <Button>add</Button>
        </Form>
      </div>
      <Hint>Only a name is needed. HP may be 12, 5/12 or 1d8+2. Commas add several at once.</Hint>
    </Dialog>
  );
}
