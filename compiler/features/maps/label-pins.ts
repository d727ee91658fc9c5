import type { Patch, Point } from '../../../runtime/contract/adventure';
import type { Directory } from '../../outline/directory';
import type { AreaDraft, EntryDraft } from '../../outline/outline';
import { PROJECT_LIMITS } from '../../project/limits';
import type { Picture } from '../../project/project';
import type { Label } from './svg-labels';

/** `4`, `4.`, `(4)` or `#4` */
const bareKey = (text: string) => text.replace(/^[#([]|[.)\]]$/g, '');
export const tenths = (percent: number) => Math.round(percent * 10) / 10;

interface Labelled {
  point: Point;
  /** Round each place where the label is printed. */
  boxes: Patch[];
}

/** The text on an SVG map. Any other picture has none. */
export async function labelsOn({ media, file }: Picture): Promise<Label[]> {
  const isSearched = media.type === 'image/svg+xml' && file.size <= PROJECT_LIMITS.searchedSvgBytes;
  const bytes = isSearched ? await file.read().catch(() => null) : null;
  if (!bytes) return [];
  // It brings a parser that only an SVG map needs.
  const { svgLabels } = await import('./svg-labels');
  return svgLabels(new TextDecoder().decode(bytes));
}

/** Where the labels give the areas' keys or headings. */
export function labelPins(
  labels: readonly Label[],
  level: EntryDraft | null,
  directory: Directory,
): Map<AreaDraft, Labelled> {
  const pins = new Map<AreaDraft, Labelled>();
  const keyed = labels.map(({ text, point, box }) => ({ point, box, area: directory.area(bareKey(text), level) }));
  // A column of headings is a legend, and says nothing of where the areas are.
  const named = labels
    .map(({ text, point, box }) => ({
      point,
      box,
      area: directory.named(text).length ? directory.entry(text, level) : undefined,
    }))
    .filter(({ area }) => area?.kind === 'area');
  const hasKeys = keyed.some(({ area }) => area);
  for (const { area, point, box } of hasKeys || named.length < 2 ? keyed : named) {
    if (area?.kind !== 'area') continue;
    if (!pins.has(area)) pins.set(area, { point: [tenths(point[0]), tenths(point[1])], boxes: [] });
    pins.get(area)?.boxes.push(box);
  }
  // Numbers that are mostly not keys, or mostly repeats, are a ruler or a grid.
  const numbers = labels.filter(({ text }) => /^\d+$/.test(text)).length;
  const [xs, ys] = [0, 1].map((axis) => new Set([...pins.values()].map(({ point }) => Math.round(point[axis] ?? 0))));
  const isRuler = pins.size * 3 < numbers || (pins.size > 5 && (xs?.size === 1 || ys?.size === 1));
  return isRuler ? new Map<AreaDraft, Labelled>() : pins;
}
