import type { Prose, ProseNode } from '../../runtime/contract/prose';
import type { Ids } from '../core/names';
import type { Line, Source } from '../core/source';
import type { Directory } from '../outline/directory';
import type { EntryDraft } from '../outline/outline';
import type { Gallery } from './gallery';
import type { Origins } from './origins';
import type { Habits } from './references/habits';
import type { Notebook } from './references/notebook';

/** What a feature makes live in prose. */
export interface Vocabulary {
  /** They run on Markdown, before the wikilinks, references and dice are found. */
  finders: Finder[];
  /** Whether the feature has something of this name. */
  has: (name: string) => boolean;
  /** Whether its finders take a link with these words, where it leads to nothing in the adventure. */
  takesLink: (words: string) => boolean;
  /** The node for a wikilink to that name, which may be one that it borrows. `before` is the text that leads up to it. */
  refer: (name: string, children: Prose, before: string, scope: ProseScope) => ProseNode | undefined;
}

/** What lowering any text of the adventure needs. */
export interface ProseContext {
  source: Source;
  directory: Directory;
  gallery: Gallery;
  notebook: Notebook;
  habits: Habits;
  origins: Origins;
  vocabularies: readonly Vocabulary[];
}

export interface ProseScope extends ProseContext {
  entry: EntryDraft;
  /** The ids that finders have given out in this entry. */
  ids: Ids;
}

/** A node, with the line that it starts on. */
export interface Span {
  node: ProseNode;
  line: Line;
}

/** Makes something live among a run of siblings. What is inside them has been through every finder already. */
export type Finder = (spans: Span[], scope: ProseScope) => Span[];

export function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** A finder that needs only the text. */
export const inText =
  (split: (text: string, line: Line, scope: ProseScope) => Prose): Finder =>
  (spans, scope) => {
    const parts: Span[] = [];
    for (const span of spans) {
      let { line } = span;
      for (const node of typeof span.node === 'string' ? split(span.node, line, scope) : [span.node]) {
        parts.push({ node, line });
        if (typeof node === 'string') line += lineBreaks(node);
      }
    }
    return parts;
  };

/** The pattern is left at its start, since others use it meanwhile, and a copy is slow to make. */
function matchFrom(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  const match = pattern.exec(text);
  pattern.lastIndex = 0;
  return match;
}

/** Cuts the text round each match that `make` turns into a node. `length` may keep back the end of the match. */
export function splitText<T>(
  text: string,
  pattern: RegExp,
  make: (match: RegExpExecArray) => { node: T; length?: number } | null,
): (string | T)[] {
  const parts: (string | T)[] = [];
  let done = 0;
  for (let match = matchFrom(pattern, text, 0); match;) {
    const made = make(match);
    const end = match.index + (made?.length ?? match[0].length);
    if (made) {
      if (match.index > done) parts.push(text.slice(done, match.index));
      if (made.node !== '') parts.push(made.node);
      done = end;
    }
    match = matchFrom(pattern, text, end);
  }
  if (done < text.length) parts.push(text.slice(done));
  return parts;
}
