import { patternFor } from '../../../core/languages';
import type { RootContent, Table } from 'mdast';
import { lineOf } from '../../../core/source';
import { hasSixScores } from '../facts';
import { statsOfLines, statsOfNode } from './fields';
import type { Offer, StatForm } from './form';
import { OPENING_RANK } from './sentence';
import { kindOf } from '../../../outline/stat-labels';
import { couldBeName, flatten, linesOf, wordsOf } from '../../../markdown/text-lines';
import { evidenceOf, hasStatLine, opensWithStat, splitStats, type Stat } from '../../../outline/stat-line';

/** Headings that name a part of a stat block, not a creature. */
export const PART = new RegExp(`^${patternFor('stats', 'parts')}:?$`, 'iu');
/** The end of `Rock wolf stats`. */
const PART_AFTER_NAME = /(?<=\p{L})(?:['’]s)? \(?stat(?:s|istics| ?block)\)?$/iu;
/** `Bog wight Level 3 Brute` or `Bog wight CR 2`: a name with its rank on the same line. */
const RANKED = new RegExp(
  String.raw`^(\p{Lu}[^\d:]{1,50}?)[ ,–—-]+((?:${patternFor('stats', 'level')}|cr|creature) [-–]?\d.{0,40})$`,
  'iu',
);
/** `Odo Finch, captain of the toll` */
const DESCRIBED = /^((?:\p{Lu}[\p{L}'’-]+ (?:\p{Ll}{1,3} )?){0,4}\p{Lu}[\p{L}'’-]+), ([\p{L} '’-]{3,40})$/u;
const KIND = /^\p{L}+ [\p{Ll} ()-]{3,40}(?:, [\p{L} ()-]{3,30}| XP \d[\d,]*)$/u;
const MOST_STAT_NODES = 30;

const isItalic = (node: RootContent) =>
  node.type === 'paragraph' && node.children.length === 1 && node.children[0]?.type === 'emphasis';
const isBoldItalic = (node?: RootContent) =>
  (node?.type === 'emphasis' || node?.type === 'strong') && /^(?:strong|emphasis)$/.test(node.children[0]?.type ?? '');
const hasVitals = (stats: Stat[]) => stats.some(({ label }) => kindOf(label) === 'hit points');

export const asName = (text: string) => text.replace(/[.:]$/, '').replace(PART_AFTER_NAME, '');

/** The name that fills a table's first row, alone or with a rank. */
export function tableName({ children: [header] }: Table): { name: string; rank: string } | null {
  const [name = '', rank = '', ...others] = header?.children.map(wordsOf).filter(Boolean) ?? [];
  const isName = couldBeName(name) && !kindOf(name) && !PART.test(name) && !/\d/.test(name);
  return isName && others.length === 0 && (!rank || opensWithStat(rank)) ? { name: asName(name), rank } : null;
}

/** The name that a heading or a paragraph's first line gives, and any stats on the lines below it. */
function nameIn(node: RootContent): { name: string; stats: Stat[] } | null {
  if (node.type !== 'heading' && node.type !== 'paragraph') return null;
  const flat = flatten(node);
  const [top, ...rest] = linesOf(flat);
  const [, ranked, rank = ''] =
    RANKED.exec(top?.text ?? '') ??
    (node.type === 'paragraph' && !top?.bold && !isItalic(node) ? DESCRIBED.exec(top?.text ?? '') : null) ??
    [];
  const first = ranked ? { text: ranked, bold: ranked } : top;
  if (!first || !flat.isPlain || !couldBeName(first.text) || PART.test(first.text)) return null;
  if (splitStats(first.text).some(({ label }) => kindOf(label)) && /\d|: ./.test(first.text)) return null;
  const isSentence = node.type === 'paragraph' && first.bold !== first.text && /[.:,]/.test(first.text);
  const isProse = rest.length > 1 && !rest.slice(0, 3).some(({ text }) => opensWithStat(text));
  if (isSentence || isProse || (isItalic(node) && !first.bold)) return null;
  return { name: asName(first.text), stats: statsOfLines(ranked ? [{ text: rank, bold: '' }, ...rest] : rest) };
}

/** `Medium fey, neutral evil`: in italics, or a short phrase that is no name. */
function describesKind(node: RootContent, stats: Stat[]): boolean {
  if (node.type !== 'paragraph') return false;
  const { text, bold, isPlain } = flatten(node);
  if (!isPlain || opensWithStat(text)) return false;
  return isItalic(node) || (stats.length === 0 && bold.length === 0 && KIND.test(text));
}

/** `2x 4th level fighters AC 2 hp 25` */
function statsAfterRank(node: RootContent | undefined): Stat[] {
  const text = node?.type === 'paragraph' && flatten(node).isPlain ? wordsOf(node) : '';
  const [rank] = OPENING_RANK.exec(text) ?? [];
  const stats = rank ? splitStats(text.slice(rank.length).replace(/^[,:]? /, '')) : [];
  return rank && evidenceOf(stats) > 0 ? [{ label: '', value: rank }, ...stats] : [];
}

/** Stats from `start` on, across rules, up to the traits or the next creature. */
function statsFrom(siblings: readonly RootContent[], start: number, stats: Stat[]): number {
  let end = start;
  for (const [i, node] of siblings.slice(start, start + MOST_STAT_NODES).entries()) {
    if (node.type === 'thematicBreak') continue;
    if (node.type === 'table' && tableName(node)) break;
    const own = statsOfNode(node);
    const isKind = !hasVitals(stats) && stats.length < 2 && describesKind(node, own);
    const more = isKind ? [{ label: '', value: wordsOf(node) }] : own;
    const isOpening = !stats.some(({ label }) => label);
    if (more.length === 0 || (hasVitals(stats) && hasVitals(more)) || more.some(holdsStatLine)) break;
    if (isOpening && !isKind && !more.some(({ label }) => kindOf(label)) && evidenceOf(more) === 0) break;
    // After a whole line of stats, bold words open traits.
    if (!isOpening && node.type !== 'table' && isTrait(more)) break;
    stats.push(...more);
    end = start + i + 1;
  }
  return end;
}

const holdsStatLine = ({ value }: Stat) => evidenceOf(splitStats(value.replace(/^\(/, ''))) > 0;
const isTrait = ([first]: Stat[]) => first !== undefined && !kindOf(first.label) && /\p{Ll}{3}[.!]$/u.test(first.value);

/** `At will: light`, `3/day each: sleep` or `1st level (4 slots): bless` */
const SPELLS = /^(?:at will|cantrips?|\d+(?:\/day|(?:st|nd|rd|th)[- ]level))[^:]{0,30}:/i;
/** How many paragraphs a trait may run to, where more of its block follows. */
const LONGEST_TRAIT = 12;

/** A room's own text may open in bold italics too, as with `***Treasure.***`, but not with such words. */
const ACTION = /attack(?: roll)?:|\(recharge|\/day\)|\(costs \d|\btarget\b|multiattack/i;

/** Whether the block goes on after text with no name: at a heading such as "Actions", or with another action. */
function resumes(siblings: readonly RootContent[], index: number): boolean {
  const before = siblings[index - 1];
  const opensPart = before !== undefined && PART.test(wordsOf(before));
  for (const [i, node] of siblings.slice(index, index + LONGEST_TRAIT).entries()) {
    if (node.type === 'heading') return PART.test(wordsOf(node));
    if (node.type === 'list') continue;
    if (node.type !== 'paragraph' || hasVitals(statsOfNode(node))) return false;
    if (PART.test(wordsOf(node))) return true;
    if (isBoldItalic(node.children[0]) && ((opensPart && i === 1) || ACTION.test(wordsOf(node)))) return true;
  }
  return false;
}

/** Traits and actions: bullets, paragraphs that open in bold italics, and headings such as "Actions". */
function bodyEnd(siblings: readonly RootContent[], start: number, isLong: boolean): number {
  let [end, isInPart] = [start, false];
  for (let index = start, node = siblings[index]; node; node = siblings[++index]) {
    if (node.type === 'thematicBreak') continue;
    const isBullets = node.type === 'list' && !node.ordered && index === start;
    const isPart = (node.type === 'heading' || node.type === 'paragraph') && PART.test(wordsOf(node));
    const opening = node.type === 'paragraph' ? linesOf(flatten(node))[0] : undefined;
    isInPart ||= isPart;
    // Plain bold may open the room's own text: `**Treasure.**`
    const isSetApart = isInPart || (node.type === 'paragraph' && isBoldItalic(node.children[0]));
    const isNamedTrait =
      isSetApart &&
      opening?.bold &&
      opening.bold !== opening.text &&
      /\./.test(opening.text.slice(opening.bold.length - 1, opening.bold.length + 1));
    const isOwn = (isBullets || isPart || isNamedTrait) && !hasStatLine(wordsOf(node));
    if (!isOwn && !(isLong && (SPELLS.test(wordsOf(node)) || resumes(siblings, index)))) break;
    end = index + 1;
  }
  return end;
}

/** A name with its stats under it. Stats further down take the name of the heading above. */
export const stacked: StatForm = ({ siblings, index, heading }) => {
  const node = siblings[index];
  if (!node || node.type === 'thematicBreak') return null;
  const named = nameIn(node);
  const { name, stats } = named ?? { name: heading, stats: [] };
  if (!name) return null;
  const ranked = named && stats.length === 0 ? statsAfterRank(siblings[index + 1]) : [];
  stats.push(...ranked);
  const statsEnd = statsFrom(siblings, index + (ranked.length > 0 ? 2 : named ? 1 : 0), stats);
  const evidence = evidenceOf(stats);
  if (evidence === 0) return null;
  const end = bodyEnd(siblings, statsEnd, hasSixScores(stats));
  const creature = { name, stats, body: siblings.slice(statsEnd, end), line: lineOf(node) };
  return { evidence, creatures: [creature], taken: end - index };
};

/** A quote or box that is one stat block from its first line to its last, as brews have them. */
export const boxed: StatForm = ({ siblings, index, heading }): Offer | null => {
  const box = siblings[index];
  if (box?.type !== 'blockquote' || box.children.some(({ type }) => type === 'code')) return null;
  const inside = box.children.slice(box.children.findIndex(({ type }) => type !== 'thematicBreak'));
  const offer = stacked({ siblings: inside, index: 0, heading });
  const [creature] = offer?.creatures ?? [];
  if (!offer || !creature) return null;
  const rest = inside.slice(offer.taken);
  if (rest.some((node) => hasVitals(statsOfNode(node)))) return null;
  return { ...offer, creatures: [{ ...creature, body: [...creature.body, ...rest] }], taken: 1 };
};
