import type { Nodes } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { mentionId } from '../../../runtime/contract/ids';
import { MAX_CREATURES, type ProseNode } from '../../../runtime/contract/prose';
import { singleSpaced, slug } from '../../core/names';
import { inText, splitText, type Finder, type ProseScope } from '../../prose/finder';
import { singular } from './bestiary';
import { nameAtStart, type Borrower } from './borrowing';
import { countAcross, countBefore, splitCount } from './count';
import type { MonsterDraft } from './draft';
import { mention } from './mention';

/** The first letter after what may be the end of a count. It is quick to look for, and `countBefore` decides. */
export const AFTER_COUNT =
  /(?<=(?:\d(?: ?[x×])?|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|(?:pair|couple|trio) of)|teen|ty)\s)[a-z]/gi;
/** The same with no looking behind, which is slow: most texts are passed over by this. */
const HAS_COUNT =
  /\d ?[x×]?\s[a-z]|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|pair|couple|trio)\s|(?:teen|ty)\s/i;
const LONGEST_PHRASE = 80;

function countsInBold(node: Nodes, monster: MonsterDraft, borrower: Borrower): boolean {
  if (!('children' in node)) return false;
  return node.children.some((child: Nodes, i) => {
    if (child.type !== 'strong') return countsInBold(child, monster, borrower);
    const { count, name } = splitCount(singleSpaced(toString(child)));
    return borrower.find(name) === monster && (count ?? countAcross(toString(node.children[i - 1]))) !== null;
  });
}

/** Boxed text and the GM's own often count the same creatures, and a fight must not have them twice. */
function isCountedElsewhere(
  name: string,
  monster: MonsterDraft,
  borrower: Borrower,
  { entry, ids }: ProseScope,
): boolean {
  const kind = slug(singular(name));
  return (
    ids.has(mentionId(entry.id, kind, 'counted')) ||
    ids.has(mentionId(entry.id, kind, 'hp')) ||
    entry.nodes.some((node) => countsInBold(node, monster, borrower))
  );
}

/** The monster that is named at this place in the text, if a count stands before it. */
export function countedNameAt(text: string, index: number, borrower: Pick<Borrower, 'find'>) {
  const phrase = text.slice(index, index + LONGEST_PHRASE);
  const before = text.slice(Math.max(0, index - LONGEST_PHRASE), index);
  const number = /(?:\bone|(?<![\dd–-])1)\s$/i.test(before) ? 'one' : /\d ?[x×]\s$/.test(before) ? 'any' : 'many';
  const found = nameAtStart(phrase, number, borrower);
  const count = found ? countBefore(before) : null;
  return found && count && !(typeof count === 'number' && count > MAX_CREATURES) ? { ...found, count } : undefined;
}

/** `three wolves`, with no bold. */
export const findPlainMentions = (borrower: Borrower): Finder =>
  inText((text, _, scope) => {
    if (!HAS_COUNT.test(text)) return [text];
    return splitText<ProseNode[]>(text, AFTER_COUNT, ({ index }) => {
      const found = countedNameAt(text, index, borrower);
      const isInWikilink = found && text.lastIndexOf('[[', index) > text.lastIndexOf(']]', index);
      const monster = isInWikilink ? undefined : found && borrower.borrow(found.name);
      if (!found || !monster) return null;
      const { name, start, count } = found;
      const phrase = text.slice(index, index + start + name.length);
      const counted = isCountedElsewhere(name, monster, borrower, scope) ? null : count;
      const node = mention(monster, name, [phrase.slice(start)], [], scope, counted);
      return { node: [phrase.slice(0, start), node], length: phrase.length };
    }).flat();
  });
