import { isLetter, readKey } from '../key';
import { countsUp } from '../runs';
import type { AreaStyle } from '../style';
import { boldOpening, takeName, withoutStop } from './opening';

/** Paragraphs and bullets that open with a bold key: `**1** A cave.` or `**2. Yard.** Mud.` */
export const bold: AreaStyle = {
  name: 'bold',
  from: 'bold numbers',
  offer: (text) =>
    text.blocks.flatMap((block) => {
      const { node } = block;
      const opening = boldOpening(node.type === 'list' && !node.ordered ? (node.children[0]?.children ?? []) : [node]);
      const keyed = opening && readKey(opening.bold);
      if (!keyed || keyed.form === 'lower') return [];
      const named = keyed.name ? { name: withoutStop(keyed.name), rest: opening.rest } : takeName(opening.rest);
      return { ...keyed, ...named, block };
    }),
  convinces(run) {
    // A few lettered paragraphs are more often choices or answers.
    const isLongEnough = run.length >= 80 && run.share >= 0.08 && !isLetter(run.members[0]?.key ?? '');
    return countsUp(run, 3) && (run.saysPlaces || run.share >= 0.5 || isLongEnough);
  },
};
