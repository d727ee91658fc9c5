import { plainText, type Prose, type ProseNode } from '../../runtime/contract/prose';
import type { LineBreaks } from '../markdown/hard-wrapping';

const HOLDS_LINES = /^(?:p|li)$/;
const INLINE = /^(?:a|abbr|b|cite|del|em|i|ins|mark|q|s|small|span|strong|sub|sup|u)$/;
const IN_LINE_AS_TYPED = /^(?:code|kbd|samp|var|input)$/;

const isLabel = (node: ProseNode | undefined, after: ProseNode | undefined) =>
  typeof node === 'object' &&
  node.type === 'element' &&
  node.tag === 'strong' &&
  (plainText([node]).endsWith(':') || (typeof after === 'string' && after.startsWith(':')));

/**
 * Puts a `br` where the author began a new line. It runs after every reader, and leaves each `\n` in the text, so that
 * neither what is found nor a save's record of the words depends on it.
 */
export function showLineBreaks(prose: Prose, wanted: LineBreaks): Prose {
  let isLineEmpty = true;

  function breakText(text: string, isBeforeLabel: boolean): Prose {
    const pieces: Prose = [];
    let run = '';
    for (const line of text.includes('\n') ? text.split(/(?=\n)/) : [text]) {
      const isWanted = wanted === 'keep' || (isBeforeLabel && line === '\n');
      if (line.startsWith('\n') && !isLineEmpty && isWanted) {
        pieces.push(...(run ? [run] : []), { type: 'element', tag: 'br', attributes: { soft: '' }, children: [] });
        run = '';
        isLineEmpty = true;
      }
      run += line;
      isLineEmpty &&= !line.trim();
    }
    return [...pieces, run];
  }

  function breakNode(node: Exclude<ProseNode, string>, isInLines: boolean): ProseNode {
    if (node.type !== 'element' || IN_LINE_AS_TYPED.test(node.tag)) {
      // A picture is drawn on a line of its own.
      isLineEmpty = node.type === 'image';
      return node;
    }
    if (INLINE.test(node.tag)) return { ...node, children: breakAll(node.children, isInLines) };
    isLineEmpty = true;
    const children = breakAll(node.children, HOLDS_LINES.test(node.tag));
    isLineEmpty = true;
    return { ...node, children };
  }

  function breakAll(nodes: Prose, isInLines: boolean): Prose {
    const broken: Prose = [];
    nodes.forEach((node, i) => {
      if (typeof node !== 'string') broken.push(breakNode(node, isInLines));
      else if (isInLines) broken.push(...breakText(node, isLabel(nodes[i + 1], nodes[i + 2])));
      else broken.push(node);
    });
    return broken;
  }

  return wanted === 'join' ? prose : breakAll(prose, false);
}
