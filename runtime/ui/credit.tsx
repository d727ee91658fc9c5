import { byId } from '../contract/lookup';
import { useApp } from './use-game';

/** The attribution of a borrowed text, folded under its short form. */
export function Credit({ id, isOpen }: { id: string | undefined; isOpen?: boolean }) {
  const credit = byId(useApp().game.adventure.credits ?? [], id ?? null);
  if (!credit) return null;
  return (
    <details class="hint" open={isOpen}>
      <summary>{credit.id}</summary>
      {credit.text}
    </details>
  );
}
