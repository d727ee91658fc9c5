// What shows that a quote with no label is written to the GM, and not to the players.
import { forPlayers } from '../../runtime/contract/player-text';
import { plainText, walk, type Prose } from '../../runtime/contract/prose';
import { caseless } from '../core/caseless';
import { patternFor } from '../core/languages';

const START = String.raw`(?<![\p{L}\p{N}])`;
const END = String.raw`(?![\p{L}\p{N}])`;

/** "DC 15", "SG: 12" */
const DIFFICULTY = String.raw`${START}${patternFor('gmLabels', 'difficulty')}[\s:]{0,2}\d`;
const DIFFICULTIES = new RegExp(DIFFICULTY, 'gu');
const VITALS = patternFor('stats', 'hitPoints', 'hitDice', 'armour');
/** An abbreviation, two words, or a word and a colon. "It hits 3 walls" has none. */
const AS_LABEL = String.raw`(?=\p{L}{2,3}${END}|\p{L}+ \p{L}|\p{L}+ ?:)`;
/** "AC 15", "Hit Points 40" or "12 hp" */
const STAT = String.raw`${START}(?:${AS_LABEL}${VITALS}[\s:]{0,2}\d|\d{1,4} ?(?=\p{L}{2}${END})${VITALS}${END})`;
const FIGURES = caseless(`${DIFFICULTY}|${STAT}`);
const CHECKS = caseless(`${START}${patternFor('gmLabels', 'checks')}${END}`);

/** "If the party", "Should any of the characters" */
const CONDITION = String.raw`${patternFor('gmLabels', 'conditions')} (\p{L}{1,5} ){0,3}${patternFor('gmLabels', 'party', 'players')}(?! of )`;
const TABLE_TALK = caseless(`${START}(?:${CONDITION}|${patternFor('gmLabels', 'players', 'advice')})${END}`);
const RULE_WORDS = new RegExp(`${START}${patternFor('gmLabels', 'rules')}${END}`, 'gu');
/** A story has damage, traps and rules too, but seldom two such words in one passage. */
const ENOUGH_HINTS = 2;

/** What someone in the story says, or has written. */
const SPEECH = /"[^"\n]*"|“[^“”\n]*”|„[^„“”\n]*[“”]|«[^«»\n]*»/g;

const sentText = (quote: Prose) => plainText(forPlayers(quote)).toLowerCase();

/** Several numbers to beat make a box of checks and traps, which is never a thing to send. */
export function listsChecks(quote: Prose): boolean {
  const text = sentText(quote);
  return /\d/.test(text) && (text.match(DIFFICULTIES)?.length ?? 0) > 1;
}

function countHints(quote: Prose, narration: string): number {
  const hints = new Set(narration.match(RULE_WORDS)?.map((word) => word.replace(/\d+|s$/g, '')));
  for (const node of walk(quote)) {
    if (node.type === 'dice') hints.add('dice');
    if (node.type === 'element' && node.tag === 'table') hints.add('table');
  }
  return hints.size;
}

/** Whether its words speak of checks, stats, the players or the rules. */
export function readsAsGmText(quote: Prose): boolean {
  const text = sentText(quote);
  const narration = text.replace(SPEECH, ' ');
  const hasMechanics = (/\d/.test(text) && FIGURES.test(text)) || CHECKS.test(text);
  return hasMechanics || TABLE_TALK.test(narration) || countHints(quote, narration) >= ENOUGH_HINTS;
}
