import './fields.css';

export type Choice = readonly [value: string, text: string];

interface Props {
  /** For a screen reader. Leave it out inside a label that is drawn. */
  label?: string;
  choices: readonly Choice[];
  value: string;
  set: (value: string) => void;
}

export const Select = ({ label, choices, value, set }: Props) => (
  <select aria-label={label} value={value} onChange={({ currentTarget }) => set(currentTarget.value)}>
    {choices.map(([value, text]) => (
      <option key={value} value={value}>
        {text}
      </option>
    ))}
  </select>
);

export const SelectField = ({ label, ...select }: Required<Props>) => (
  <label class="field">
    {label}
    <Select {...select} />
  </label>
);
