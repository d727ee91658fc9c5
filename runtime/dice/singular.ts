import { leavesOf, type Part } from './inflect';

export const JOINING_WORD = String.raw`(?:a|an|the|and|or|of|in|on|at|to|by|for|from|with|who|that|which|is|are|led|near|under|behind)(?!\p{L})`;
export const PLURAL = /(?:[^su'’]s|men|folk|ice|fish|dead|sheep|deer)$/i;

/** Only a label depends on this, so the usual English endings are enough. */
export const singular = (name: string) =>
  name
    .replace(/(?<!zomb|pix|nix|brown|kelp|valkyr)ies$/i, 'y')
    .replace(/(?<=l|ar|ie)ves$/, 'f')
    .replace(/(?<=ch|sh|x|ss)es$|(?<![siu])s$/, '')
    .replace(/men$/, 'man');

/** The words that a count may govern: ` pale pilgrim moths`, up to a word such as `of` or `damage`. */
const COUNTED_WORDS = new RegExp(String.raw`^(?: (?!${JOINING_WORD}|damage|[a-z]p\b)[\p{L}-]+){1,4}`, 'iu');

/**
 * `1 pilgrim moth`, where the dice of `1d4 pilgrim moths` gave 1. It is for showing only, and keeps the tree's shape:
 * the saved result has the plural, which a reroll of the count needs again.
 */
export function withSingulars(result: readonly Part[], lang: string): Part[] {
  const whole = leavesOf(result).join('');
  let at = 0;
  /** The plural that the latest count of 1 governs, and where it starts. */
  let noun: { word: string; start: number } | undefined;

  function agree(part: Part): Part {
    if (typeof part === 'object' && 'parts' in part) {
      const parts = part.parts.map(agree);
      if (part.type === 'rolled' && leavesOf(parts).join('') === '1' && lang.startsWith('en')) {
        const words = COUNTED_WORDS.exec(whole.slice(at))?.[0].matchAll(/\S+/g) ?? [];
        const found = [...words].find(([word]) => PLURAL.test(word));
        noun = found && { word: found[0], start: at + found.index };
      }
      return { ...part, parts };
    }
    let text = typeof part === 'string' ? part : part.text;
    const from = (noun?.start ?? -1) - at;
    at += text.length;
    if (noun && from >= 0 && text.startsWith(noun.word, from))
      text = text.slice(0, from) + singular(noun.word) + text.slice(from + noun.word.length);
    return typeof part === 'string' ? text : { ...part, text };
  }
  return result.map(agree);
}
