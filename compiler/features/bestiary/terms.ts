// Finds the spells and conditions that a text names. Most are ordinary words too, so each needs a sign beside it.
import { plainText, type ElementNode, type Prose, type ProseNode } from '../../../runtime/contract/prose';
import { foldName, slug } from '../../core/names';
import { splitText } from '../../prose/finder';
import type { ListedTerm } from './collection';

const MARKED = /^(?:em|i|strong|b|a)$/;
const INLINE = /^(?:em|i|strong|b|a|span|mark|u|s|del|small)$/;
/** Their presses are spoken for, or their words are literal. */
const NOT_LIVE = /^(?:code|pre|kbd|samp|summary|h\d)$/;
/** How much of a block is looked back on. A list of spells is shorter. */
const MEMORY = 240;

const WORD = /\w+/g;
const CAST = /\b(?:casts?|casting|(?:scrolls?|wand) (?:of|with)|spell scrolls? \()\s*(?:the\s)?$/i;
/** A torch casts light too. */
const SHED = /^(?:light|darkness|daylight|fear|blight)$/;
/** `Cantrips (at will): light, `, `2nd level (3 slots): ` or `1/day each: ` */
const IN_LIST = /(?:cantrips?|at will|\d\/day|\d\w\w[ -]level|level \d|spells?)[^:.]{0,30}:(?:[^.:]*,)?\s*$/i;
const ENDS_ITEM = /^\s*(?:$|[,.;(*\n])/;
const SUFFERS =
  /\b(?:is|are|be|been|being|becomes?|knock(?:ed|s)|falls?|lands?|while|remains?|levels? of)\s(?:(?:also|not|now|still|magically)\s)?$/i;
/** Between two terms, of which the first had a sign. */
const CHAINS = /^,?\s(?:(?:and|or)\s)?$/;

export const termId = ({ kind, name }: ListedTerm) => `${kind}:${slug(name)}`;

/** The terms of the bestiaries, and those of them that have been found. */
export class Glossary {
  readonly used = new Set<ListedTerm>();
  private readonly byName: Map<string, ListedTerm>;
  /** Longest first. One pattern of all the names would take longer to compile than a text takes to read. */
  private readonly byFirstWord = new Map<string, string[]>();
  /** The words so far of the block that is being read. */
  private before = '';

  constructor(terms: readonly ListedTerm[]) {
    this.byName = new Map(terms.toReversed().map((term) => [foldName(term.name), term]));
    for (const name of [...this.byName.keys()].sort((a, b) => b.length - a.length)) {
      const first = name.match(WORD)?.[0] ?? '';
      this.byFirstWord.set(first, [...(this.byFirstWord.get(first) ?? []), name]);
    }
  }

  /** The prose with each term in an element of its own. What has none is shared, not copied. */
  mark(prose: Prose, label = ''): Prose {
    this.before = label;
    return this.inRun(prose);
  }

  private inRun(nodes: Prose): Prose {
    const marked = nodes.flatMap((node, i) =>
      typeof node === 'string' ? this.inText(node) : this.inNode(node, nodes[i + 1]),
    );
    return marked.length === nodes.length && marked.every((node, i) => node === nodes[i]) ? nodes : marked;
  }

  /** Boxed text is the story's, so its words are not rules. */
  private inNode(node: Exclude<ProseNode, string>, next: ProseNode | undefined): ProseNode {
    if (node.type !== 'gmQuote' && (node.type !== 'element' || NOT_LIVE.test(node.tag) || node.rollsTable)) return node;
    if (node.type === 'element' && MARKED.test(node.tag)) {
      const whole = this.asMarkedName(node, next);
      if (whole ?? node.tag === 'a') return whole ?? node;
    }
    if (node.type !== 'element' || !INLINE.test(node.tag)) this.before = '';
    const children = this.inRun(node.children);
    return children === node.children ? node : { ...node, children };
  }

  /** `*fireball*`, but not the `**Light.**` that opens a paragraph about the lighting. */
  private asMarkedName(node: ElementNode, next: ProseNode | undefined): ElementNode | undefined {
    const words = plainText(node.children);
    const term = this.byName.get(foldName(words.replace(/[,.]$/, '')));
    const isLabel = this.before.trim() === '' && !words.includes(' ') && node.tag !== 'a';
    if (
      !term ||
      (isLabel &&
        (/^(?:strong|b)$/.test(node.tag) || words.endsWith('.') || (typeof next === 'string' && /^[.:]/.test(next))))
    )
      return undefined;
    this.before += words;
    return this.wrap(term, node.tag === 'a' ? node.children : [node]);
  }

  private inText(text: string): Prose {
    const earlier = this.before;
    this.before = (earlier + text).slice(-MEMORY);
    // `fireball` is no term of its own in `delayed blast fireball`, even where that has no sign.
    let end = 0;
    let last: { kind: string; end: number } | undefined;
    return splitText<ProseNode>(text, WORD, ({ 0: word, index }) => {
      const name = index >= end && this.nameAt(text, index, word);
      const term = name && this.byName.get(foldName(name));
      if (!term) return null;
      end = index + name.length;
      const before = (earlier + text.slice(Math.max(0, index - MEMORY), index)).slice(-MEMORY);
      const after = text.slice(end, end + 12);
      const isChained = last?.kind === term.kind && CHAINS.test(text.slice(last.end, index));
      const hasSign =
        term.kind === 'condition'
          ? SUFFERS.test(before) || /^\sconditions?\b/i.test(after)
          : /^\s(?:spell|cantrip)/i.test(after) ||
            (ENDS_ITEM.test(after) && IN_LIST.test(before)) ||
            (CAST.test(before) && (!SHED.test(name) || /\b(?:can|innately) cast\s$/.test(before)));
      if (!hasSign && !isChained) return null;
      last = { kind: term.kind, end };
      return { node: this.wrap(term, [name]), length: name.length };
    });
  }

  /** The longest term that starts with this word, as it is written there. */
  private nameAt(text: string, index: number, word: string): string | undefined {
    const known = this.byFirstWord.get(word.toLowerCase())?.find((name) => {
      const end = index + name.length;
      return foldName(text.slice(index, end)) === name && !/[\w-]/.test(text.charAt(end));
    });
    return known && text.slice(index, index + known.length);
  }

  private wrap(term: ListedTerm, children: Prose): ElementNode {
    this.used.add(term);
    return { type: 'element', tag: 'span', term: termId(term), children };
  }
}
