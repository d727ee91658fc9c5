import type { ComponentProps } from 'preact';
import type { AddedEntry, AddedMonster } from '../../contract/additions';
import type { Adventure } from '../../contract/adventure';
import { areasOf, byId, entryTitle } from '../../contract/lookup';
import { MAX_CREATURES } from '../../contract/prose';
import { readAmount } from '../../dice/amount';
import type { App } from '../../ui/app';
import type { Closes } from '../../ui/dialog';
import { Field, FormDialog } from '../../ui/form';
import { Hint } from '../../ui/layout';
import { useApp } from '../../ui/use-game';
import { readingOf } from '../areas/reading';
import { additionRules } from './rules';
import './additions.css';

export const AdditionForm = (props: Omit<ComponentProps<typeof FormDialog>, 'verb'>) => (
  <FormDialog verb="save" class="addition-form" holdsTyping {...props} />
);

const Name = ({ value }: { value?: string }) => (
  <Field label="Name" name="name" required pattern=".*\S.*" maxLength={60} defaultValue={value} />
);

const Words = ({ label, name, value }: { label: string; name: string; value?: string }) => (
  <label>
    {label}
    <textarea name={name} rows={4} defaultValue={value} />
  </label>
);

const nextKey = (adventure: Adventure) =>
  String(areasOf(adventure).reduce((most, { key }) => Math.max(most, parseInt(key) || 0), 0) + 1);

function keyInUse(adventure: Adventure, typed: string, own?: string): string {
  const other = areasOf(adventure).find(({ id, key }) => id !== own && key.toLowerCase() === typed.toLowerCase());
  return other ? `“${entryTitle(other)}” has that key.` : '';
}

function EntryDialog({ added, close }: Closes & { added: Partial<AddedEntry> }) {
  const app = useApp(additionRules);
  const { adventure, act } = app.game;
  const isRoom = added.key !== null;
  function save(valueOf: (name: string) => string): void {
    const words = { name: valueOf('name'), readAloud: valueOf('readAloud'), text: valueOf('text') };
    const after = act({ type: 'addEntry', added: { ...added, key: isRoom ? valueOf('key') : null, ...words } });
    const id = added.id ?? after?.prep.addedEntries.at(-1)?.id;
    if (id) readingOf(app).open(id);
  }
  return (
    <AdditionForm title={added.name ?? `Add a ${isRoom ? 'room' : 'person'}`} submit={save} close={close}>
      <Name value={added.name} />
      {isRoom && (
        <Field
          label="Key"
          name="key"
          required
          pattern="[A-Za-z]?\d{1,4}[a-z]?"
          title="Such as 7, 7b or K2"
          defaultValue={added.key ?? nextKey(adventure)}
          onInput={({ currentTarget: input }) => input.setCustomValidity(keyInUse(adventure, input.value, added.id))}
        />
      )}
      <Words label="Read aloud" name="readAloud" value={added.readAloud} />
      <Words label="For you alone" name="text" value={added.text} />
    </AdditionForm>
  );
}

function MonsterDialog({ added, close }: Closes & { added: Partial<AddedMonster> }) {
  const app = useApp(additionRules);
  const { adventure, act } = app.game;
  const entry = byId(adventure.entries, added.entry) ?? readingOf(app).entry.value;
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
    <AdditionForm title={added.name ?? 'Add a creature'} submit={save} close={close}>
      <Name value={added.name} />
      <div class="addition-stats">
        <Field
          label="How many"
          name="count"
          type="number"
          required
          min={1}
          max={MAX_CREATURES}
          defaultValue={added.count ?? 1}
        />
        <Field
          label="HP"
          name="hp"
          required
          placeholder="7 or 2d8"
          defaultValue={added.hp}
          onInput={({ currentTarget: input }) =>
            input.setCustomValidity(readAmount(input.value) ? '' : 'Give a number, or dice such as 2d8.')
          }
        />
        <Field label="AC" name="armour" defaultValue={added.armour} />
        <Field label="Morale" name="morale" defaultValue={added.morale} />
      </div>
      <Words label="Attacks and abilities" name="text" value={added.text} />
      <Hint>It goes in “{entryTitle(entry) || adventure.title}”.</Hint>
    </AdditionForm>
  );
}

/** Opens the form for a room, or for a person if `key` is null. Without an id it is a new one. */
export function editEntry(app: App, added: Partial<AddedEntry>): void {
  app.dialog.value = ({ close }) => <EntryDialog added={added} close={close} />;
}

export function editMonster(app: App, added: Partial<AddedMonster>): void {
  app.dialog.value = ({ close }) => <MonsterDialog added={added} close={close} />;
}
