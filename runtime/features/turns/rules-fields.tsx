import type { ComponentChildren } from 'preact';
import { NumberField } from '../../ui/fields';
import { SelectField, type Choice } from '../../ui/select';
import { useApp } from '../../ui/use-game';

interface Props<Value> {
  label: string;
  value: Value;
  set: (value: Value) => void;
}

export const RuleGroup = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <fieldset>
    <legend class="heading">{title}</legend>
    {children}
  </fieldset>
);

/** How often something comes. It ends a sentence. */
export const TurnsBetween = (props: Props<number>) => (
  <>
    <NumberField inline least={0} {...props} />
    turns <span class="hint">(0 is never)</span>
  </>
);

/** `none` is what it is called to choose no table. */
export function TableChoice({ label, none, value, set }: Props<string | null> & { none: string }) {
  const { tables } = useApp().game.adventure;
  if (tables.length === 0) return null;
  const choices: Choice[] = [['', none], ...tables.map(({ id, title }): Choice => [id, title])];
  return <SelectField label={label} choices={choices} value={value ?? ''} set={(id) => set(id || null)} />;
}
