import type { ComponentChildren, InputHTMLAttributes, Ref } from 'preact';
import { Button } from './button';
import { Dialog, type Closes } from './dialog';
import { fieldOf } from './form-values';
import './fields.css';

/** `field` gives what stands in the field of that name, trimmed. */
export type Submit = (field: (name: string) => string, form: HTMLFormElement) => void;

interface FormProps {
  submit: Submit;
  class?: string;
  formRef?: Ref<HTMLFormElement>;
  children: ComponentChildren;
}

/** It never leaves the page, and the browser offers nothing that was typed in it before. */
export function Form({ submit, class: name, formRef, children }: FormProps) {
  return (
    <form
      ref={formRef}
      class={name}
      autocomplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        submit((name) => fieldOf(form, name), form);
      }}
    >
      {children}
    </form>
  );
}

interface DialogProps extends Closes, Omit<FormProps, 'formRef'> {
  title: string;
  /** The label of the button that submits it. */
  verb: string;
  holdsTyping?: boolean;
}

/** Fields above "cancel" and one other button. Either closes it. */
export function FormDialog({ title, verb, holdsTyping, submit, close, class: name = '', children }: DialogProps) {
  return (
    <Dialog title={title} onClose={close} holdsTyping={holdsTyping}>
      <Form
        class={`dialog-form ${name}`}
        submit={(field, form) => {
          close();
          submit(field, form);
        }}
      >
        {children}
        <div class="row dialog-buttons">
          <Button type="button" onClick={close}>
            cancel
          </Button>
          <Button strong>{verb}</Button>
        </div>
      </Form>
    </Dialog>
  );
}

/** An input of a `Form`, after its label. */
export const Field = ({ label, ...input }: InputHTMLAttributes & { label: string; name: string }) => (
  <label class="field">
    {label}
    <input {...input} />
  </label>
);
