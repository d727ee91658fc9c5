import type { ComponentChildren } from 'preact';
import type { Closes } from './dialog';
import { Field, FormDialog } from './form';
import { Row } from './layout';

interface Props extends Closes {
  title: string;
  example: string;
  amount: { label: string; usual: number; most: number };
  add: (name: string, amount: number) => void;
  children?: ComponentChildren;
}

/** Asks for a name and a number. Enter adds it. */
export function AddDialog({ title, example, amount, add, close, children }: Props) {
  return (
    <FormDialog title={title} verb="add" submit={(field) => add(field('name'), Number(field('amount')))} close={close}>
      <Field label="Name" class="grow" name="name" required pattern=".*\S.*" maxLength={60} placeholder={example} />
      <Row>
        <Field
          label={amount.label}
          type="number"
          name="amount"
          required
          min={1}
          max={amount.most}
          defaultValue={amount.usual}
        />
        {children}
      </Row>
    </FormDialog>
  );
}
