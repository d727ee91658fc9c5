import { patternFor } from '../../../core/languages';
import { plainText, type Prose } from '../../../../runtime/contract/prose';

/** The rolls that a row stands for. An open end, as in `11+`, is infinite. */
export interface Span {
  min: number;
  max: number;
  /** Written `00`, which is 100 at the foot of a table and 0 at its head. */
  isZeros?: boolean;
  /** Written `01-20%`. */
  isPercent?: boolean;
}

const NUMBER = String.raw`[-−–+]?\d{1,4}`;
const TO = String.raw`\s?(?:[-–—−‑~/,]|\.\.|${patternFor('dice', 'to')})\s?`;
const OR_MORE = String.raw`\s?\+|\s${patternFor('dice', 'orMore')}`;
const OR_LESS = String.raw`[-–](?=\s*$)|\s${patternFor('dice', 'orLess')}`;
/** `4`, `1-3`, `96–00`, `01-20%`, `1, 2, 3`, `-2`, `11+`, `≤2`, `2 or less` */
const SPAN = String.raw`(?<sign>[<>≤≥]=?)?\s?(?<from>${NUMBER})(?:%?${TO}(?<to>${NUMBER})){0,5}(?<percent> ?%)?(?:(?<more>${OR_MORE})|(?<less>${OR_LESS}))?`;
const WHOLE = new RegExp(String.raw`^[[(]?${SPAN}[\]).:]?$`, 'iu');
/** `1-3: `, `(4) `, `5 – `, or the number and a space. */
const OPENING = new RegExp(
  String.raw`^\s*[[(]?${SPAN}(?:[\])]?\s?(?:[.:)=→|](?!\d)|,(?!\s?\d))\s*|[\])]?\s+(?:[-–—]\s+)?|$)`,
  'iu',
);

/** Most texts are passed over by this. */
const NUMBER_FIRST = /^[\s[(<>≤≥=+−–-]*\d/;

const valueOf = (text: string) => Number(text.replace(/[−–]/, '-'));

function toSpan({ sign = '', from = '', to, more, less, percent }: Partial<Record<string, string>>): Span | null {
  const min = valueOf(from);
  const max = to === undefined ? min : /^0+$/.test(to) && min > 0 ? 10 ** to.length : valueOf(to);
  const strict = sign === '<' || sign === '>' ? 1 : 0;
  if (less || /[<≤]/.test(sign)) return { min: -Infinity, max: max - strict };
  if (more || sign) return { min: min + strict, max: Infinity };
  return max < min ? null : { min, max, isZeros: from === '00' && to === undefined, isPercent: percent !== undefined };
}

/** A cell that holds nothing but its rolls. */
export function readSpan(text: string): Span | null {
  const groups = WHOLE.exec(text)?.groups;
  return groups ? toSpan(groups) : null;
}

export function rawText(prose: Prose): string {
  let text = '';
  for (const node of prose)
    text += typeof node === 'string' ? node : 'children' in node ? rawText(node.children) : plainText([node]);
  return text;
}

export function withoutFirst(prose: Prose, length: number): Prose {
  let left = length;
  return prose.flatMap((node): Prose => {
    const cut = left;
    if (cut <= 0) return [node];
    left -= rawText([node]).length;
    if (left < 0)
      return typeof node === 'string'
        ? [node.slice(cut)]
        : ['children' in node ? { ...node, children: withoutFirst(node.children, cut) } : node];
    return [];
  });
}

/** The rolls that this text opens with, and the length of all that marks them. */
export function spanOpening(text: string): { span: Span; length: number } | null {
  const match = OPENING.exec(text.slice(0, 60));
  const span = match?.groups && toSpan(match.groups);
  return span ? { span, length: match[0].length } : null;
}

export const isRange = ({ min, max }: Span) => min !== max;

/** Parts `**2-5** Bones` into its rolls and its result. */
export function readOpening(prose: Prose): { span: Span; rest: Prose } | null {
  const text = rawText(prose);
  if (!NUMBER_FIRST.test(text)) return null;
  const [first] = prose;
  // In `<summary>3</summary>2 rats`, the number ends with its element.
  const own = typeof first === 'object' ? readSpan(plainText([first])) : null;
  const after = prose.slice(1);
  if (own)
    return { span: own, rest: withoutFirst(after, /^\s*(?:[.,:)=→]|[-–—]\s)?/.exec(rawText(after))?.[0].length ?? 0) };
  const opening = spanOpening(text);
  return opening && { span: opening.span, rest: withoutFirst(prose, opening.length) };
}

/** A last row of `00` is 100, and a last `0` after 9 is 10. */
export function settleZeros<T extends Span>(rows: T[]): T[] {
  return rows.map((row, i) => {
    const before = rows[i - 1]?.max ?? -1;
    const value = row.isZeros && before > 9 ? 100 : row.min === 0 && row.max === 0 && before === 9 ? 10 : null;
    return value ? { ...row, min: value, max: value } : row;
  });
}

/** Some tables count down from the best roll. */
export function lowestFirst<T extends Span>(rows: T[]): T[] {
  const falls = rows.every((row, i) => row.max < (rows[i - 1]?.min ?? Infinity) || i === 0);
  return falls && !rows.at(-1)?.isZeros ? rows.toReversed() : rows;
}
