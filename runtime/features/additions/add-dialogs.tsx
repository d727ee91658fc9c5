import type { ComponentChildren } from 'preact';
import type { AddedEntry, AddedMonster } from '../../contract/additions';
import type { Adventure } from '../../contract/adventure';
import { areasOf, byId, entryTitle } from '../../contract/lookup';
import { MAX_CREATURES } from '../../contract/prose';
import type { Closes } from '../../ui/add-dialog';
import { Dialog } from '../../ui/dialog';
import { readAmount } from '../../ui/form-values';
import { useApp } from '../../ui/use-game';
import { readingOf } from '../areas/reading';
import { additionRules } from './rules';
import './additions.css';

interface FormProps extends Closes {
  title: string;
  save: (valueOf: (name: string) => string, form: HTMLFormElement) => void;
  children: ComponentChildren;
}

export function Form({ title, save, close, children }: FormProps) {
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const values = new FormData(event.currentTarget);
    close();
    save((name) => ((values.get(name) ?? '') as string).trim(), event.currentTarget);
  }
  return (
    <Dialog title={title} onClose={close} holdsTyping>
      <form class="dialog-form addition-form" onSubmit={submit}>
        {children}
        <div class="row dialog-buttons">
          <button type="button" class="button" onClick={close}>
            cancel
          </button>
          <button class="button strong">save</button>
        </div>
      </form>
    </Dialog>
  );
}

const Name = ({ value }: { value?: string }) => (
  <label class="grow">
    Name
    <input name="name" required pattern=".*\S.*" maxLength={60} autocomplete="off" defaultValue={value} />
  </label>
);

const Words = ({ label, name, value }: { label: string; name: string; value?: string }) => (
  <label>
    {label}
    <textarea name={name} rows={4} defaultValue={value} />
  </label>
);

const nextKey = (adventure: Adventure) =>
  String(areasOf(adventure).reduce((most, { key }) => Math.max(most, parseInt(key) || 0), 0) + 1);

export function EntryDialog({ added, isRoom, close }: Closes & { added?: AddedEntry; isRoom: boolean }) {
  const app = useApp(additionRules);
  const { adventure, act } = app.game;
  function save(valueOf: (name: string) => string): void {
    const words = { name: valueOf('name'), readAloud: valueOf('readAloud'), text: valueOf('text') };
    const after = act({ type: 'addEntry', added: { ...added, key: isRoom ? valueOf('key') : null, ...words } });
    const id = (added ?? after?.prep.addedEntries.at(-1))?.id;
    if (id) readingOf(app).open(id);
  }
  return (
    <Form title={added?.name ?? `Add a ${isRoom ? 'room' : 'person'}`} save={save} close={close}>
      <div class="row">
        <Name value={added?.name} />
        {isRoom && (
          <label>
            Key
            <input
              name="key"
              size={4}
              required
              pattern="[A-Za-z]?\d{1,4}[a-z]?"
              title="Such as 7, 7b or K2"
              defaultValue={added?.key ?? nextKey(adventure)}
            />
          </label>
        )}
      </div>
      <Words label="Read aloud" name="readAloud" value={added?.readAloud} />
      <Words label="For you alone" name="text" value={added?.text} />
    </Form>
  );
}

export function MonsterDialog({ added, close }: Closes & { added?: AddedMonster }) {
  const app = useApp(additionRules);
  const { adventure, act } = app.game;
  const entry = byId(adventure.entries, added?.entry ?? null) ?? readingOf(app).entry.value;
  if (!entry) return null;
  const save = (valueOf: (name: string) => string) =>
    act({
      type: 'addMonster',
      added: {
        ...added,
        entry: entry.id,
        name: valueOf('name'),
        count: Number(valueOf('count')),
        hp: readAmount(valueOf('hp')) ?? 1,
        armour: valueOf('armour'),
        morale: valueOf('morale'),
        text: valueOf('text'),
      },
    });
  return (
    <Form title={added?.name ?? 'Add a creature'} save={save} close={close}>
      <Name value={added?.name} />
      <div class="addition-stats">
        <label>
          How many
          <input name="count" type="number" required min={1} max={MAX_CREATURES} defaultValue={added?.count ?? 1} />
        </label>
        <label>
          HP
          <input
            name="hp"
            required
            placeholder="7 or 2d8"
            defaultValue={added?.hp}
            onInput={({ currentTarget: input }) =>
              input.setCustomValidity(readAmount(input.value) ? '' : 'Give a number, or dice such as 2d8.')
            }
          />
        </label>
        <label>
          AC
          <input name="armour" defaultValue={added?.armour} />
        </label>
        <label>
          Morale
          <input name="morale" defaultValue={added?.morale} />
        </label>
      </div>
      <Words label="Attacks and abilities" name="text" value={added?.text} />
      <p class="hint">It goes in “{entryTitle(entry) || adventure.title}”.</p>
    </Form>
  );
}
