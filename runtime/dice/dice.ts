import type { Notation } from '../contract/dice';
import { between, type Random } from './random';

export const DICE_LIMITS = { count: 1000, sides: 1_000_000, terms: 20, number: 1_000_000_000 };

type Operator = '+' | '-' | '*' | '/';
type Term =
  | { kind: 'number'; value: number }
  | { kind: 'digits'; count: number }
  | { kind: 'dice'; count: number; sides: number; keep: number; lowest: boolean; explodes: number }
  | { kind: 'group'; terms: Sum };
type Sum = [Operator, Term][];

export interface Roll {
  total: number;
  /** How the total came about, such as `[4, 2] + 1`; empty for a single die. */
  working: string;
}

const DIGIT_DICE = /^d(6{2,3})$/;
const DICE = /^(\d+)d(\d+)(?:!(\d{1,3}))?(?:k([hl])(\d+))?$/;

/** `d6 × 1,000` becomes `1d6*1000`. */
export function toNotation(text: string): Notation {
  // Most dice, such as `2d6+1`, are written so already.
  if (/^\d+d(?:[468]|[12]0|12)(?:[-+]\d+)?$/.test(text)) return text;
  return text
    .toLowerCase()
    .replace(/[\s,]/g, '')
    .replace(/[−–]/g, '-')
    .replaceAll('+-', '-')
    .replace(/[x×]/g, '*')
    .replace(/(^|[-+*])(\d*)[wkкд]/g, '$1$2d')
    .replaceAll('%', '100')
    .replace(/k([hl]?)(\d*)/g, (_, end: string, keep: string) => `k${end || 'h'}${keep || '1'}`)
    .replace(/(?<!\d)d/g, '1d')
    .replace(/d00\b/g, 'd100')
    .replace(/\b1d(666?)\b/g, 'd$1');
}

function parseTerm(text: string): Term | null {
  if (/^\d+$/.test(text)) return Number(text) <= DICE_LIMITS.number ? { kind: 'number', value: Number(text) } : null;
  const digits = DIGIT_DICE.exec(text)?.[1];
  if (digits) return { kind: 'digits', count: digits.length };
  const match = DICE.exec(text);
  if (!match) return null;
  const count = Number(match[1]);
  const sides = Number(match[2]);
  const keep = Number(match[5] ?? count);
  if (count < 1 || count > DICE_LIMITS.count || sides < 1 || sides > DICE_LIMITS.sides || keep < 1) return null;
  return {
    kind: 'dice',
    count,
    sides,
    keep: Math.min(keep, count),
    lowest: match[4] === 'l',
    explodes: Number(match[3] ?? 0),
  };
}

/** Takes its tokens off the list, up to a closing bracket. */
function parseSum(tokens: string[]): Sum | null {
  const terms: Sum = [];
  for (let operator = '+'; ; operator = tokens.shift() ?? '') {
    const token = tokens.shift() ?? '';
    const inner = token === '(' && parseSum(tokens);
    const term: Term | null = inner && tokens.shift() === ')' ? { kind: 'group', terms: inner } : parseTerm(token);
    if (!term || !/^[-+*/]$/.test(operator)) return null;
    if (operator === '/' && termRange(term)[0] < 1) return null;
    terms.push([operator as Operator, term]);
    if (tokens.length === 0 || tokens[0] === ')') return terms;
  }
}

function parse(notation: Notation): Sum | null {
  const tokens = notation.match(/[-+*/()]|[^-+*/()]+/g) ?? [];
  if (tokens.length > DICE_LIMITS.terms * 2) return null;
  const terms = parseSum(tokens);
  return tokens.length === 0 ? terms : null;
}

function apply(left: number, operator: Operator, right: number): number {
  if (operator === '/') return Math.floor(left / right);
  return operator === '+' ? left + right : operator === '-' ? left - right : left * right;
}

/** A die that shows its highest face is thrown again and added, up to `explodes` times. */
function rollDie(sides: number, explodes: number, random: Random): number {
  const face = between(1, sides, random);
  return face === sides && explodes > 0 ? face + rollDie(sides, explodes - 1, random) : face;
}

function rollTerm(term: Term, random: Random): [value: number, shown: string] {
  if (term.kind === 'number') return [term.value, String(term.value)];
  if (term.kind === 'group') {
    const { total, working } = rollSum(term.terms, random);
    return [total, `(${working})`];
  }
  const faces = Array.from({ length: term.count }, () =>
    term.kind === 'dice' ? rollDie(term.sides, term.explodes, random) : between(1, 6, random),
  );
  const shown = `[${faces.slice(0, 20).join(', ')}${faces.length > 20 ? ', …' : ''}]`;
  if (term.kind === 'digits') return [Number(faces.join('')), shown];
  const kept = faces.toSorted((a, b) => (term.lowest ? a - b : b - a)).slice(0, term.keep);
  return [kept.reduce((sum, face) => sum + face, 0), shown];
}

/** Whether this is in the normal form, and within the limits. */
export const isRollable = (notation: string): boolean => parse(notation) !== null;

const countDice = (terms: Sum): number =>
  terms.reduce(
    (sum, [, term]) => sum + ('terms' in term ? countDice(term.terms) : 'count' in term ? term.count : 0),
    0,
  );

export const diceIn = (notation: Notation): number => countDice(parse(notation) ?? []);

function rollSum(terms: Sum, random: Random): Roll {
  let total = 0;
  let working = '';
  for (const [operator, term] of terms) {
    const [value, shown] = rollTerm(term, random);
    total = apply(total, operator, value);
    working += working ? ` ${operator === '*' ? '×' : operator} ${shown}` : shown;
  }
  return { total, working };
}

/** Notation that is not rollable gives 0. */
export function rollDice(notation: Notation, random: Random): Roll {
  const { total, working } = rollSum(parse(notation) ?? [], random);
  return { total, working: /^\[\d+\]$/.test(working) ? '' : working };
}

function termRange(term: Term): [number, number] {
  if (term.kind === 'number') return [term.value, term.value];
  if (term.kind === 'digits') return [Number('1'.repeat(term.count)), Number('6'.repeat(term.count))];
  if (term.kind === 'group') return sumRange(term.terms);
  return [term.keep, term.keep * term.sides * (term.explodes + 1)];
}

function sumRange(terms: Sum): [number, number] {
  let range: [number, number] = [0, 0];
  for (const [operator, term] of terms) {
    const ends = range.flatMap((left) => termRange(term).map((right) => apply(left, operator, right)));
    range = [Math.min(...ends), Math.max(...ends)];
  }
  return range;
}

/** The lowest and highest totals. */
export const diceRange = (notation: Notation): [min: number, max: number] => sumRange(parse(notation) ?? []);

const MOST_TOTALS = 1000;

function combine(left: Map<number, number>, operator: Operator, right: Map<number, number>): Map<number, number> {
  const odds = new Map<number, number>();
  for (const [a, chanceOfA] of left)
    for (const [b, chanceOfB] of right) {
      const total = apply(a, operator, b);
      odds.set(total, (odds.get(total) ?? 0) + chanceOfA * chanceOfB);
    }
  return odds;
}

function termOdds(term: Term): Map<number, number> {
  const certain = (value: number) => new Map([[value, 1]]);
  if (term.kind === 'number') return certain(term.value);
  if (term.kind === 'group') return sumOdds(term.terms);
  const sides = term.kind === 'dice' ? term.sides : 6;
  if (term.count * sides > MOST_TOTALS || (term.kind === 'dice' && (term.keep < term.count || term.explodes > 0)))
    return new Map();
  const die = new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]));
  let odds = certain(0);
  for (let i = 0; i < term.count; i++)
    odds = combine(term.kind === 'digits' ? combine(odds, '*', certain(10)) : odds, '+', die);
  return odds;
}

function sumOdds(terms: Sum): Map<number, number> {
  let odds = new Map([[0, 1]]);
  for (const [operator, term] of terms) {
    const next = termOdds(term);
    if (odds.size * next.size > MOST_TOTALS * 100) return new Map();
    odds = combine(odds, operator, next);
    if (odds.size > MOST_TOTALS) return new Map();
  }
  return odds;
}

/** The chance of each total. Empty for dice that no table is rolled with: kept or exploding, or over a thousand totals. */
export const diceOdds = (notation: Notation): Map<number, number> => sumOdds(parse(notation) ?? []);
