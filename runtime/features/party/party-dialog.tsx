import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { fieldOf } from '../../ui/form-values';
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
  return (
    <li class="party-line">
      <input
        aria-label={`name of character ${place + 1}`}
        defaultValue={who.name}
        onChange={(event) => edit({ name: event.currentTarget.value })}
      />
      <input
        aria-label={`${who.name} full HP`}
        defaultValue={who.hp ?? ''}
        onChange={({ currentTarget: field }) => {
          // Dice and `5/12` give way to the maximum that they came to.
          field.value = String(edit(readHp(field.value))?.characters[place]?.hp ?? '');
        }}
      />
      <input
        aria-label={`${who.name} AC`}
        defaultValue={who.ac}
        onChange={(event) => edit({ ac: event.currentTarget.value })}
      />
      <input
        aria-label={`${who.name} initiative bonus`}
        defaultValue={who.initiative ?? ''}
        onChange={(event) => edit({ initiative: readBonus(event.currentTarget.value) })}
      />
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
        <Button quiet aria-label={`remove ${who.name}`} onClick={() => act({ type: 'removeCharacter', id: who.id })}>
          ✕
        </Button>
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

  function add(event?: Event): void {
    event?.preventDefault();
    const typed = ['character', 'hp', 'ac', 'bonus'].map((field) => fieldOf(form.current, field));
    if (typed[0]) {
      act({ type: 'addCharacters', characters: readParty(typed) });
      form.current?.reset();
    }
    if (event) focusName();
  }
  function finish(): void {
    add();
    close();
  }
  return (
    <Dialog title="The party" onClose={finish}>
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
        <form ref={form} class="party-line" onSubmit={add}>
          <input name="character" aria-label="Name" placeholder="Name" autocomplete="off" />
          <input name="hp" aria-label="HP" autocomplete="off" />
          <input name="ac" aria-label="AC" autocomplete="off" />
          <input name="bonus" aria-label="Initiative bonus" autocomplete="off" />
          <Button>add</Button>
        </form>
      </div>
      <p class="hint">Only a name is needed. HP may be 12, 5/12 or 1d8+2. Commas add several at once.</p>
      <div class="row dialog-buttons">
        {last.length > 0 && (
          <Button onClick={() => act({ type: 'addCharacters', characters: last })}>
            use the last party: {last.map(({ name }) => name).join(', ')}
          </Button>
        )}
        <Button strong onClick={finish}>
          done
        </Button>
      </div>
    </Dialog>
  );
}
