// How dice are written in a text: the author's, which the compiler reads, and what the GM types in play.
import type { Prose } from '../contract/prose';
import { isRollable, toNotation } from './dice';

/** Up to three spaces. Written `{0,3}`, it makes each pattern with dice in it twice as slow to compile. */
const GAP = String.raw`(?![^\S\n]{4})[^\S\n]*`;
/** `W20`, `k6`, `к6`. These letters mean much else, so only real dice count. */
const OTHER_DIE = String.raw`[wkкд](?:100|66|[123]0|12|[23468]|%)(?!\d)`;
/** `d20`, `2d6`, `d%`, `4d6kh3`, `2W6` */
const DIE = String.raw`\d*(?:d(?:\d+|%)|${OTHER_DIE})(?:k[hl]\d*|k\d+)?`;
/** `3` or `1,000` */
const NUMBER = String.raw`(?:\d{1,3}(?:[,\u00a0\u202f]000)+|\d{1,3}(?:,\d00)|\d+)`;
/** The word ends here, or goes on only with a unit, as in `2d6gp`. Nor is this `1.5` or `d20.png`. */
const END = String.raw`(?=(?:[gscpeh]p|xp|ft)?(?![\p{L}\p{N}_]))(?!\.\d|\.(?:png|jpe?g|gif|svg|webp|md|pdf|html?|com|org|net)\b)`;
const STEP = String.raw`${GAP}(?:\+${GAP}[-−](?=\d)|[-+−–x×*]${GAP})(?:${DIE}|${NUMBER})`;
/** It looks ahead first, which passes over most letters quickly. */
const START = String.raw`(?=[\ddwkкд][\ddwkкд%])(?:(?<![\p{L}\p{N}_]|\d\.)|(?<=\b\dx))`;

/** `1d6`, `2d4 + 1`, `1d6+1d4−2`, `2d6 × 1,000` */
export const DICE = `${DIE}(?:${STEP})*`;
export const DICE_IN_TEXT = new RegExp(`${START}${DICE}${END}`, 'giu');

/** Plain words, with their dice made clickable. */
export function withDice(text: string): Prose {
  const prose: Prose = [];
  let end = 0;
  for (const { 0: written, index } of text.matchAll(DICE_IN_TEXT)) {
    const notation = toNotation(written);
    if (!isRollable(notation)) continue;
    prose.push(text.slice(end, index), { type: 'dice', notation, text: written });
    end = index + written.length;
  }
  return [...prose, text.slice(end)];
}
