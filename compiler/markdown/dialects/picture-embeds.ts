import type { RootContent, Text } from 'mdast';
import { CLIP_NAME } from '../../../runtime/contract/clips';
import { swapNodes } from '../nodes';
import type { Dialect } from '../parsed-note';
import { lineOf, positionAt } from '../../core/source';

/** `![[Note#Heading]]` or `![[door.png|The door|300]]` */
const EMBED = /!\[\[([^[\]|\n]+)(?:\|([^[\]\n]*))?\]\]/g;
const PICTURE = /\.(?:a?png|jpe?g|jfif|gif|webp|avif|svg|bmp|tiff?|hei[cf])(?=#|$)/i;
const LAYOUT = /^(?:\d+(?:x\d+)?|left|right|cent(?:er|re))$/i;

const altOf = (options: string) =>
  options
    .split('|')
    .filter((option) => !LAYOUT.test(option.trim()))
    .join(' ');

/** Cuts a text round the embeds that `make` turns into nodes. */
export function splitEmbeds(
  text: Text,
  make: (target: string, options: string, line: number) => RootContent | undefined,
): RootContent[] {
  if (!text.value.includes('![[')) return [text];
  const parts: RootContent[] = [];
  let [done, line, counted, from] = [0, lineOf(text), 0, lineOf(text)];
  const keep = (value: string) => value && parts.push({ type: 'text', value, position: positionAt(from) });
  for (const embed of text.value.matchAll(EMBED)) {
    line += text.value.slice(counted, embed.index).split('\n').length - 1;
    counted = embed.index;
    const node = make((embed[1] ?? '').replace(/\\$/, '').trim(), embed[2] ?? '', line);
    if (!node) continue;
    keep(text.value.slice(done, embed.index));
    parts.push(node);
    [done, from] = [embed.index + embed[0].length, line];
  }
  keep(text.value.slice(done));
  return done ? parts : [text];
}

/** Obsidian's pictures. Their sizes go, as the page sets its own. */
export const readPictureEmbeds: Dialect = (notes) => {
  for (const parsed of notes.filter(({ note }) => note.text.includes('![')))
    parsed.nodes = swapNodes(parsed.nodes, (node) => {
      if (node.type === 'image' && node.alt?.includes('|')) node.alt = altOf(node.alt);
      if (node.type !== 'text') return undefined;
      return splitEmbeds(node, (url, options, line) =>
        PICTURE.test(url) || CLIP_NAME.test(url)
          ? { type: 'image', url, alt: altOf(options), position: positionAt(line) }
          : undefined,
      );
    });
};
