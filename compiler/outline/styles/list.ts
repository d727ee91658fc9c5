import { countsUp, mostOf } from '../runs';
import type { AreaStyle } from '../style';
import { isTitle } from '../text';
import { HINTS_AT_AREAS } from '../words';
import { takeName } from './opening';

/** The items of a numbered list. Most lists are steps or rumours, so this one must be the body of the adventure. */
export const list: AreaStyle = {
  name: 'list',
  from: 'a numbered list',
  offer: (text) =>
    text.blocks.flatMap((block) => {
      const { node } = block;
      if (node.type !== 'list' || !node.ordered) return [];
      return {
        key: String(node.start ?? 1),
        word: '',
        form: 'marked',
        block,
        ...takeName(node.children[0]?.children ?? []),
      };
    }),
  convinces(run) {
    const { members, length, share, saysPlaces } = run;
    if (!countsUp(run, 3)) return false;
    const above = members[0]?.block.parent;
    const isNamed = mostOf(members, ({ name }) => name);
    if (saysPlaces || (HINTS_AT_AREAS.test(above?.name ?? '') && (isNamed || length >= 60))) return true;
    const isUnderTitle = !above || isTitle(above);
    if (isUnderTitle && share >= 0.4 && length >= 20 && members.length >= (isNamed ? 3 : 5)) return true;
    return (
      members.length >= 4 && (isNamed ? share >= 0.5 || (length >= 150 && share >= 0.2) : length >= 120 && share >= 0.4)
    );
  },
};
