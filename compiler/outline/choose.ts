import type { RootContent } from 'mdast';
import { keyedHeadings } from './keyed-headings';
import type { AreaStyle, Candidate } from './style';

/** Most trusted first. */
const AREA_STYLES: AreaStyle[] = [keyedHeadings];

/** The one place that decides which nodes open areas. */
export function chooseAreas(nodes: readonly RootContent[]): Candidate[] {
  for (const style of AREA_STYLES) {
    const candidates = style.offer(nodes);
    if (candidates.length > 0) return candidates;
  }
  return [];
}
