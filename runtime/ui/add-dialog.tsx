import type { ComponentChildren } from 'preact';
import { Button } from './button';
import { Dialog } from './dialog';
import './fields.css';

export interface Closes {
  close: () => void;
}

interface Props extends Closes {
  title: string;
  example: string;
  amount: { label: string; usual: number; most: number };
  add: (name: string, amount: number, form: FormData) => void;
  children?: ComponentChildren;
}

/** Asks for a name and a number. Enter adds it. */
export function AddDialog({ title, example, amount, add, close, children }: Props) {
  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    add((form.get('name') as string).trim(), Number(form.get('amount')), form);
    close();
  }
  return (
    <Dialog title={title} onClose={close}>
      <form class="dialog-form" onSubmit={submit}>
        <label class="field">
          Name
          <input
            class="grow"
            name="name"
            required
            pattern=".*\S.*"
            maxLength={60}
            placeholder={example}
            autocomplete="off"
          />
        </label>
        <div class="row">
          <label class="field">
            {amount.label}
            <input type="number" name="amount" required min={1} max={amount.most} defaultValue={amount.usual} />
          </label>
          {children}
        </div>
        <div class="row dialog-buttons">
          <Button type="button" onClick={close}>
            cancel
          </Button>
          <Button strong>add</Button>
        </div>
      </form>
    </Dialog>
  );
}
