import { readFrontMatter, typedSettings } from '../../compiler/internal';
import type { Draft } from './draft';

/** In characters. This runs at each save, on every note. */
const OPENING = 2000;

function firstHeading(text: string): string | undefined {
  const lines = text.split('\n');
  const heading = lines.slice(readFrontMatter(lines).end).find((line) => /^# +\S/.test(line));
  return heading?.replace(/^#|[*`]|\s#+\s*$/g, '').trim() || undefined;
}

/** The title as it is being typed, where just one note sets one. Failing that, a lone note's first heading. */
export function typedTitle(draft: Draft): string | undefined {
  const openings = draft.notes().map((path) => draft.read(path)?.slice(0, OPENING) ?? '');
  const titles = openings.flatMap((text) => typedSettings(text).title || []);
  if (titles.length === 0 && openings.length === 1) return firstHeading(openings[0] ?? '');
  return titles.length === 1 ? titles[0] : undefined;
}
