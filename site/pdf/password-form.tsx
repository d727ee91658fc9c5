import './pdf.css';
import { useEffect, useRef } from 'preact/hooks';

interface Props {
  onPassword: (password: string) => void;
  takesFocus?: boolean;
}

export function PasswordForm({ onPassword, takesFocus }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) input.current?.focus();
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    onPassword(input.current?.value ?? '');
  };
  return (
    <form class="pdf-password" onSubmit={submit}>
      <label>
        Password
        <input ref={input} type="password" autocomplete="off" required />
      </label>
      <button class="button small">Open</button>
    </form>
  );
}
