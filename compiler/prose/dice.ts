import type { Notation } from '../../runtime/contract/dice';
import type { DiceNode } from '../../runtime/contract/prose';
import { DICE_LIMITS, isRollable, toNotation } from '../../runtime/dice/dice';
import { DICE_IN_TEXT } from '../../runtime/dice/written-dice';
import type { Line } from '../core/source';
import { inText, lineBreaks, splitText, type Finder, type ProseContext } from './finder';

export type DiceScope = Pick<ProseContext, 'source' | 'directory'>;

/** The dice in a header or an introduction, where a letter and a number are never an area's key. */
export const diceNamed = (text: string): Notation[] =>
  (text.match(DICE_IN_TEXT) ?? []).map(toNotation).filter(isRollable);

export const withoutDice = (text: string): string => text.replace(DICE_IN_TEXT, '');

/** A dash with a space before it, and the last number. A true minus sign is never in doubt. */
const LOOSE_DASH = /\s+[-–]\s*\d+$/;
const UNIT = /^\s*(?:damage|dmg|hp|hit points?|points?|[gscpe]p|turns?|rounds?|minutes?|hours?|days?|feet|ft)\b/i;
/** What follows the number when it opens a phrase: `of them`, `are asleep`, `-2: rats`, `: rats`. */
const PHRASE =
  /^(?:\s*[:=]|[-–]\d|\s+(?:of|in|or|to|and|on|means)\b|(?:\s+[\p{L}'-]+){0,3}?\s+(?:is|are|was|were|will|has|have|can)\b)/iu;

function withoutNewPhrase(written: string, after: string): string {
  const range = /\s+[-–]\s+\d+[-–]\d+$/;
  if (range.test(written)) return written.replace(range, '');
  return LOOSE_DASH.test(written) && !UNIT.test(after) && PHRASE.test(after)
    ? written.replace(LOOSE_DASH, '')
    : written;
}

const SIGN_OF_DICE = /[dwkкд][\d%]/i;
const IN_ADDRESS = /(?::\/\/|www\.|\w\.[a-z]{2,}\/)\S*$/i;
/** The start of `D12 W13 P14 B15 S16`, from its first save or its second. */
const SAVES = /^(?:D\d+[\s,/]+W|W\d+[\s,/]+P)\s?\d/;

/** Text with its dice made clickable. */
export function splitDice(text: string, line: Line, { source, directory }: DiceScope): (string | DiceNode)[] {
  if (!SIGN_OF_DICE.test(text)) return text ? [text] : [];
  return splitText<DiceNode>(text, DICE_IN_TEXT, ({ 0: whole, index }) => {
    const after = text.slice(index + whole.length, index + whole.length + 80);
    const capital = /^[DWKКД]\d+/.exec(whole)?.[0];
    if (capital && (directory.area(capital) || SAVES.test(whole + after))) return null;
    if (IN_ADDRESS.test(text.slice(Math.max(0, index - 200), index))) return null;
    const written = withoutNewPhrase(whole, after);
    const notation = toNotation(written);
    if (isRollable(notation)) return { node: { type: 'dice', notation, text: written }, length: written.length };
    // With a zero in it, it was never meant as a roll.
    if (!/\b0+d|d0+\b/.test(notation)) {
      const { count, sides, terms } = DICE_LIMITS;
      const message = `${written.slice(0, 40)} can't be rolled. Keep to ${count} dice, ${sides} sides and ${terms} terms.`;
      source.report('dice-limit', line + lineBreaks(text.slice(0, index)), message);
    }
    return null;
  });
}

const splitAllDice = inText(splitDice);

export const findDice: Finder = (spans, scope) =>
  spans.some(({ node }) => typeof node === 'string' && SIGN_OF_DICE.test(node)) ? splitAllDice(spans, scope) : spans;
