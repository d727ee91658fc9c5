import type { Paragraph, RootContent } from 'mdast';
import { plainKey } from '../plain-key';
import { countsUp } from '../runs';
import type { AreaStyle } from '../style';
import { takeName } from './opening';

/** A few words that end their line, or a couple that end with a stop: `The Old Well`, `Guard post.` */
const NAME = /^(?:(\p{Lu}[^\n.:!?,]{1,50}):?(?:\n|$)|(\p{Lu}[\p{L}'’-]+(?: [\p{L}'’-]+){0,2})(?:[.:]| [–—-])\s)/u;

/** The paragraph less its first characters. */
function without(paragraph: Paragraph, length: number): RootContent[] {
  const [first, ...others] = paragraph.children;
  if (first?.type !== 'text') return [paragraph];
  const value = first.value.slice(length);
  const children = value ? [{ ...first, value }, ...others] : others.slice(others[0]?.type === 'break' ? 1 : 0);
  return children.length > 0 ? [{ ...paragraph, children }] : [];
}

/** Paragraphs that open with a key and no markup: `Room 1: Gate. Rust.` The GM asks for them as `bold`. */
export const plain: AreaStyle = {
  name: 'bold',
  from: 'paragraphs that open with a key',
  offer: (text) =>
    text.blocks.flatMap((block) => {
      const { node } = block;
      const [first, next] = node.type === 'paragraph' ? node.children : [];
      const keyed = first?.type === 'text' && plainKey(first.value);
      if (!keyed || node.type !== 'paragraph') return [];
      const { length, ...key } = keyed;
      const after = first.value.slice(length);
      if (!after) return { ...key, ...takeName(without(node, length)), block };
      // Words that run on into bold ones or a link do not end their line.
      const [named = '', line, stopped] = NAME.exec(next && next.type !== 'break' ? `${after},` : after) ?? [];
      return { ...key, name: (line ?? stopped ?? '').trim(), rest: without(node, length + named.length), block };
    }),
  convinces: (run) => countsUp(run, 3) && run.members.length >= 3 && run.length >= 30 && run.share >= 0.25,
};
