import type { Severity } from './problem';

/** Every problem that reading the text can find. `docs/problems.md` explains each. */
export const CODES = {
  'area-duplicate': 'warning',
  'areas-inferred': 'note',
  'block-line-unused': 'error',
  'block-name-duplicate': 'warning',
  'block-name-missing': 'error',
  'clock-segments': 'error',
  'dice-limit': 'warning',
  'fence-near-miss': 'warning',
  'fence-unclosed': 'warning',
  'front-matter-unclosed': 'error',
  'hp-count': 'warning',
  'hp-limit': 'warning',
  'hp-unreadable': 'warning',
  'html-unclosed': 'warning',
  'map-image-missing': 'error',
  'monster-near-miss': 'warning',
  'pin-duplicate': 'warning',
  'pin-no-area': 'error',
  'setting-duplicate': 'warning',
  'setting-heading': 'error',
  'setting-near-miss': 'warning',
  'setting-value': 'error',
  'table-depth': 'warning',
  'table-empty': 'error',
  'table-gap': 'warning',
  'table-overlap': 'warning',
  'table-reference': 'error',
  'table-syntax': 'warning',
  'table-work': 'warning',
  'text-unreadable': 'error',
  'title-inferred': 'note',
  'wandering-table': 'error',
} as const satisfies Record<string, Severity>;

export type Code = keyof typeof CODES;
