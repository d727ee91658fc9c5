import { isStranger, type MentionNode, type Prose } from '../prose';

/** A text as a rebuild compares it. Mentions are left out of the words, so new names and HP leave them as they were. */
export interface Wording {
  text: string;
  /** Each with its place in `text`. */
  mentions: { node: MentionNode; at: number }[];
}

const INLINE_TAGS = new Set(['a', 'b', 'code', 'del', 'em', 'i', 'mark', 'span', 'strong', 'td', 'th']);

export function readWording(prose: Prose): Wording {
  const wording: Wording = { text: '', mentions: [] };
  function read(nodes: Prose, isInMention: boolean): void {
    for (const node of nodes) {
      if (typeof node === 'string') wording.text += isInMention ? '' : node;
      // A line's end is in the text too, whether it is shown or not.
      else if (node.type === 'element' && node.attributes?.soft !== undefined) continue;
      else if (node.type === 'mention') {
        wording.mentions.push({ node, at: wording.text.length });
        // A name with no stats of the adventure's own is in the words of outlines that are already saved.
        read(node.children, isInMention || !(isStranger(node) || (node.writtenName && node.hp.length === 0)));
      } else if ('children' in node) {
        const edge = node.type === 'element' && !INLINE_TAGS.has(node.tag) ? '¶' : ' ';
        wording.text += edge;
        read(node.children, isInMention);
        wording.text += edge;
      }
    }
  }
  read(prose, false);
  return wording;
}

const SENTENCE_ENDS = '.!?¶。！？';
/** In characters each way, for a text that never ends its sentences. */
const SENTENCE_REACH = 200;

export function sentenceAt(text: string, at: number): string {
  let start = at;
  let end = at;
  while (start > at - SENTENCE_REACH && !SENTENCE_ENDS.includes(text[start - 1] ?? '.')) start--;
  while (end < at + SENTENCE_REACH && !SENTENCE_ENDS.includes(text[end] ?? '.')) end++;
  return text.slice(start, end);
}
