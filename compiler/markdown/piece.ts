import type { RootContent } from 'mdast';
import type { Piece } from './cut';
import { asTyped } from './nodes';
import { parserFor } from './parsers';
import type { Source } from '../core/source';

const MAX_DEPTH = 100;
/** What would make remark crawl: a line under 50 quotes or list markers, an item 50 levels in, or 2,000 emphasis marks. */
const DEEP_LINE = /^(?:[ \t]*(?:>|(?:[-*+]|\d+[.)])[ \t])){50}.*\w|^(?: {100,}|\t{50,})(?:[-*+]|\d+[.)]) /m;
const isTangled = (text: string) =>
  DEEP_LINE.test(text) ||
  text
    .split(/\n(?:\s*\n|(?=\s*(?:[-*+|]|\d+[.)]) ))/)
    .some((run) => run.length > 2000 && run.split(/[*_[]/).length > 4000);

const isShallow = (nodes: RootContent[], depth: number): boolean =>
  nodes.every((node) => !('children' in node) || (depth < MAX_DEPTH && isShallow(node.children, depth + 1)));

/** Null for text that nests too deeply to be read or walked. */
function parseText(text: string): RootContent[] | null {
  if (isTangled(text)) return null;
  try {
    const nodes = parserFor(text).parse(text).children;
    return isShallow(nodes, 0) ? nodes : null;
  } catch {
    return null;
  }
}

/** A tree of its own, moved down by so many lines. The passes that follow change trees in place. */
function copyTree(nodes: readonly RootContent[], lines: number): RootContent[] {
  return nodes.map((node) => {
    const copy = { ...node };
    if (node.position) {
      const { start, end } = node.position;
      copy.position = { start: { ...start, line: start.line + lines }, end: { ...end, line: end.line + lines } };
    }
    if ('children' in copy) (copy as { children: RootContent[] }).children = copyTree(copy.children, lines);
    return copy;
  });
}

function tryParse({ text, first }: Piece, { cache }: Source): RootContent[] | null {
  const nodes = cache ? cache.remember('parse', text, () => parseText(text)) : parseText(text);
  return nodes && copyTree(nodes, first - 1);
}

/** Markdown as mdast, whose positions are `Line`s. */
export function parsePiece(piece: Piece, source: Source): RootContent[] {
  const nodes = tryParse(piece, source);
  if (nodes) return nodes;
  const message = 'Quotes, lists or emphasis nest too deeply here, so the text is shown as typed. Flatten them.';
  source.report('text-unreadable', piece.first, message);
  const [top = '', ...rest] = piece.text.split('\n');
  const heading = top.startsWith('#') ? tryParse({ ...piece, text: top }, source) : null;
  return heading ? [...heading, asTyped(rest.join('\n'), piece.first + 1)] : [asTyped(piece.text, piece.first)];
}
