import type { Notation } from '../contract/dice';
import { isRollable } from '../dice/dice';

/** A number, or dice such as `d6 + 1`. Null for anything else. */
export function readAmount(typed: string): number | Notation | null {
  const text = typed.toLowerCase().replace(/\s/g, '');
  if (/^\d{1,6}$/.test(text)) return Number(text);
  const notation = text.replace(/(?<!\d)d/g, '1d');
  return notation.includes('d') && isRollable(notation) ? notation : null;
}

export function fieldOf(form: HTMLFormElement | null, name: string): string {
  const value = form && new FormData(form).get(name);
  return typeof value === 'string' ? value.trim() : '';
}
