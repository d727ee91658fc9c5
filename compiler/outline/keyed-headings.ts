import { headingPictures, headingText } from './heading';
import type { AreaStyle } from './style';

const KEY = String.raw`\p{L}?\d+\p{L}?`;
/** `1. Porch`, `2: Nave` or `A3.`, but neither `1.2 Stairs` nor `10:30 Dawn`. */
const KEYED = new RegExp(String.raw`^(${KEY}) ?[.:](?!\d) ?(.*)$`, 'u');

/** Our own form: a level 3 heading with a key and a name. */
export const keyedHeadings: AreaStyle = {
  name: 'keyed headings',
  offer: (nodes) =>
    nodes.flatMap((node, index) => {
      if (node.type !== 'heading' || node.depth !== 3) return [];
      const [, key, name = ''] = KEYED.exec(headingText(node)) ?? [];
      return key ? [{ index, key, name, endsAt: 2, rest: headingPictures(node) }] : [];
    }),
};
