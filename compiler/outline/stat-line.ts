import { couldBeLabel, endsLabel, kindOf, openingLabels, opensLabel } from './stat-labels';

/** The label is empty for what stands among the stats without one, such as `bite (d8)`. */
export interface Stat {
  label: string;
  value: string;
}

const sticky = (pattern: string, flags = '') => new RegExp(pattern, `uy${flags}`);
const NUMBER = String.raw`(?:[-+−–]?\d|[dwkк]\d|[½¼])`;
/** The number of `10 HP` or `3hp`. */
const AMOUNT = /(\d{1,4}(?:d\d{1,3}(?:\+\d+)?|\+\d+)?) ?/iy;
/** What follows the label in `HD1`, `AC: 7` or `Att. bite`. */
const AFTER_LABEL = /\.?( ?(?::{1,2}|=))? ?/y;
/** Any language's abbreviation: `Ch -2`, `BW 12`, `DAM d8`. */
const ABBREVIATION = sticky(String.raw`(\p{Lu}\p{L}{0,3})(?::? |:)(?=[-+−–]?\d|(?<=\p{Lu}{2}:? )[dwkк]\d)`);
/** Any language's word, with a number and no more: `Vigueur 3,` or `Smarts: d6;`. Alone, `Guard 1` is a name. */
const WORD_AND_NUMBER = sticky(
  String.raw`(\p{Lu}\p{Ll}{4,15})(?: ?:)? (?=[-+−–]?d?\d{1,3}%?(?:[,;)]|(?<=[,;|•·].*)\.?$| [|•·]))`,
);
/** Any language's abbreviation after its number: the `FOR` of `12 FOR`. */
const CAPITALS = sticky(String.raw`\p{Lu}{2,4}(?=[,;.)]|$| [|•·/(])`);
const OPENS_WITH_NUMBER = sticky(NUMBER, 'i');
const SEPARATOR = /[,;|•·/\n]/;
/** A score and the unlabelled words after it: `6 1d6` or `7 [12], bite`. */
const SCORE_THEN_MORE =
  /^([^\s,;]+(?:, ?\d+(?=,))*(?: ?[[(][^\])]{1,40}[\])])?)(?:[,;.] (?=\p{L}|\d*d\d)| (?=\d*d\d))(.+)$/su;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** The stat that starts here. `isFresh` says that no value is under way, which a number might belong to. */
function statAt(text: string, index: number, isFresh: boolean, labelsLead = false): (Stat & { length: number }) | null {
  const [amount = '', value = ''] = (isFresh ? matchAt(AMOUNT, text, index) : null) ?? [];
  const rest = text.slice(index + amount.length);
  const unit = amount && openingLabels(rest).find(({ length }) => rest[length] !== ':');
  // In `hp 5, 6 AC 3`, the 6 is more hit points.
  if (unit && labelsLead && /^ ?\d/.test(text.substring(index + amount.length + unit.length, index + 40))) return null;
  if (unit && kindOf(unit) !== 'phrase') return { label: unit, value, length: amount.length + unit.length };
  const capitals = amount && !unit && matchAt(CAPITALS, text, index + amount.length)?.[0];
  if (capitals && couldBeLabel(capitals)) return { label: capitals, value, length: amount.length + capitals.length };
  const [label] = openingLabels(text.slice(index));
  if (label) {
    const [gap = '', colon] = matchAt(AFTER_LABEL, text, index + label.length) ?? [];
    const known = label + gap;
    const isCapital = /^[#\p{Lu}]/u.test(label);
    const takesWords =
      isCapital && kindOf(label) === 'phrase' && (isFresh || label.length <= 3 || label === label.toUpperCase());
    const hasNumber = matchAt(OPENS_WITH_NUMBER, text, index + known.length) !== null;
    const isDash = isCapital && /^[-–—](?: |,|$)/.test(text.slice(index + known.length, index + known.length + 2));
    if (colon || takesWords || isDash || (hasNumber && (isFresh || isCapital || kindOf(label) !== 'phrase')))
      return { label, value: '', length: known.length };
  }
  const [short, letters = ''] =
    (isFresh ? (matchAt(ABBREVIATION, text, index) ?? matchAt(WORD_AND_NUMBER, text, index)) : null) ?? [];
  return short ? { label: letters, value: '', length: short.length } : null;
}

export const opensWithStat = (text: string) => statAt(text.trimStart(), 0, true) !== null;

function withRest({ label, value }: Stat, rest: string): Stat[] {
  const words = rest.slice(0, rest.search(/(?<![\s,;|•·/])[\s,;|•·/]*$/)).replace(/^[\s,;|•·/]+/, '');
  const isScore = (kindOf(label) ?? 'phrase') !== 'phrase';
  const [, own = words, more = ''] = value
    ? ['', value, words]
    : ((isScore ? SCORE_THEN_MORE.exec(words) : null) ?? []);
  return [{ label, value: own }, ...(/[^.]/.test(more) ? [{ label: '', value: more.replace(/^\. /, '') }] : [])];
}

/** Parts a line into its stats, keeping every word. Nothing, unless it opens with one. */
export function splitStats(written: string): Stat[] {
  if (!opensWithStat(written.slice(0, 60).replace(/\s+/g, ' '))) return [];
  const text = written.replace(/[^\S\n]+/g, ' ').trim();
  const stats: Stat[] = [];
  let open = statAt(text, 0, true);
  if (!open) return [];
  let [from, depth, isFresh] = [open.length, 0, open.value !== ''];
  for (let index = from; index < text.length; index++) {
    const letter = text.charAt(index);
    const startsWord = depth === 0 && index > from && /[\s,;|•·/]/.test(text.charAt(index - 1));
    const next: ReturnType<typeof statAt> = startsWord ? statAt(text, index, isFresh, open.value === '') : null;
    if (next) {
      stats.push(...withRest(open, text.slice(from, index)));
      [open, from, isFresh] = [next, index + next.length, next.value !== ''];
      index = from - 1;
    } else if ('(['.includes(letter)) depth++;
    else if (')]'.includes(letter)) depth = Math.max(0, depth - 1);
    else if (letter !== ' ') isFresh = SEPARATOR.test(letter) && !(letter === '/' && text[index + 1] !== ' ');
  }
  return [...stats, ...withRest(open, text.slice(from))];
}

const BARE_NUMBER = /^[-+−–]?d?\d{1,3}%?\.?$/;
const distinct = (stats: Stat[]) => new Set(stats.map(({ label }) => label.toLowerCase())).size;

/** How surely these are a creature's stats: 0 for not at all, else the number of labels that say so. */
export function evidenceOf(stats: readonly Stat[]): number {
  if (stats.length < 2) return 0;
  const numbered = stats.filter(({ label, value }) => label && matchAt(OPENS_WITH_NUMBER, value, 0));
  const known = numbered.filter(({ label }) => kindOf(label));
  const unknown = numbered.filter(({ label }) => !kindOf(label) && couldBeLabel(label));
  const capitals = unknown.filter(({ label }) => /^\p{Lu}{2,4}$/u.test(label));
  const words = unknown.filter(({ label, value }) => /^\p{L}{2,16}$/u.test(label) && BARE_NUMBER.test(value));
  const labels = distinct([...known, ...capitals]);
  const all = distinct([...known, ...capitals, ...words]);
  if (known.some(({ label }) => kindOf(label)?.startsWith('hit'))) return labels >= 2 ? labels : all >= 3 ? all : 0;
  // Without hit points, the six scores alone might be a list of checks, and words alone a list of prices.
  const scores = distinct(known.filter(({ label }) => kindOf(label) === 'score'));
  const isCreature = capitals.length >= 2 || (all > distinct(known) && scores >= 2);
  return all >= 4 && isCreature ? all : 0;
}

/** A word just after a number, or not far before one. Looking these up is much faster than searching for every label. */
const NEAR_NUMBER = /(?<![\p{L}\d])(?:\d{1,4} ?(\p{L}+)|(#?\p{L}+)(?=\D{0,24}[\d½¼]))/gu;
/** A number, with the words on either side of it: `HP: 4`, `Attack d8`, `12 FOR`. */
const BESIDE_NUMBER = /(?=[\d½¼])(?<=(\p{L}*)(?:[^\p{L}\d]+[dwkкDWKК]?)?)[\d½¼]+(?=\s*(\p{L}*))/gu;

const hasCapital = (words: string) => words !== words.toLowerCase();

/** A quick test that spares most paragraphs a search, and those with only `(HP 4, 3)`: stats take two labelled numbers. */
export function mayHoldStats(text: string): boolean {
  if (!/[\d½¼][^\d½¼]+[\d½¼]/.test(text)) return false;
  let labelled = 0;
  for (const [, before = '', after = ''] of text.matchAll(BESIDE_NUMBER))
    if ((hasCapital(before + after) || endsLabel(before) || opensLabel(after)) && ++labelled > 1) return true;
  return false;
}

/** Where stats may start in the text, by a label that we know. */
export function statStarts(text: string): number[] {
  const near = mayHoldStats(text) ? [...text.matchAll(NEAR_NUMBER)] : [];
  return near.filter(({ 1: after, 2: before = '' }) => opensLabel(after ?? before)).map(({ index }) => index);
}

/** Whether stats start anywhere in the text. */
export const hasStatLine = (text: string) =>
  statStarts(text).some((index) => evidenceOf(splitStats(text.slice(index, index + 120))) > 0);

/** `(HP 4)` or `[AC 7 [12], HD 1 (4hp)]`: brackets with at most one more pair inside. */
export const BRACKETS = /\((?:[^()]|\([^()]{0,200}\)){2,600}\)|\[(?:[^[\]]|\[[^[\]]{0,200}\]){2,600}\]/g;
