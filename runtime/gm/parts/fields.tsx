import './fields.css';

interface Props<Value> {
  label: string;
  value: Value;
  /** Called with a good value once the GM has finished typing. A bad one is put back. */
  set: (value: Value) => void;
  /** The words round the field say what it is, so its label is not drawn. */
  inline?: boolean;
}

export function NumberField(props: Props<number> & { least: number; most?: number }) {
  const { label, value, set, inline, least, most = 9999 } = props;
  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const typed = input.value === '' ? value : Math.min(most, Math.max(least, Math.round(input.valueAsNumber)));
    input.value = String(typed);
    if (typed !== value) set(typed);
  }
  return (
    <label class="field">
      <span class={inline ? 'unseen' : 'grow'}>{label}</span>
      {/* Not `value`, which a ticking light would put back under the GM's fingers. */}
      <input type="number" min={least} max={most} ref={follow(String(value))} onChange={commit} />
    </label>
  );
}

export function NameField({ label, value, set, inline }: Props<string>) {
  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    input.value = input.value.trim() || value;
    if (input.value !== value) set(input.value);
  }
  return (
    <label class="field grow">
      <span class={inline ? 'unseen' : ''}>{label}</span>
      <input class="grow" maxLength={60} ref={follow(value)} onChange={commit} />
    </label>
  );
}

/** Writes a value into a field only when the value has changed. */
const follow = (value: string) => (input: HTMLInputElement | null) => {
  if (input && input.defaultValue !== value) input.value = input.defaultValue = value;
};
