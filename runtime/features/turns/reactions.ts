import { rollDice } from '../../dice/dice';
import { announce } from '../log/rules';
import { rollForNotice } from '../tables/rules';
import { rulesOf } from './house-rules';
import { act } from './state';

/** For an adventure with no table of its own: the highest 2d6 total of each mood. */
const MOODS = [
  { upTo: 2, mood: 'attacks at once' },
  { upTo: 5, mood: 'hostile' },
  { upTo: 8, mood: 'wary' },
  { upTo: 11, mood: 'willing to talk' },
  { upTo: 12, mood: 'friendly' },
];

export const reactionActs = {
  /** It leaves the encounter in view, and takes the place of an earlier reaction. */
  rollReaction: act('reaction roll', (session, _, context) => {
    const table = rulesOf(context.adventure, session).reactions;
    const notices = session.notices.filter(({ kind }) => kind !== 'reaction');
    if (table)
      return rollForNotice(
        { ...session, notices: [...notices, { text: 'Reaction:', kind: 'reaction' }] },
        table,
        context,
      );
    const { total } = rollDice('2d6', context.random);
    const text = `Reaction: ${MOODS.find(({ upTo }) => total <= upTo)?.mood} (${total} on 2d6).`;
    return announce(
      { ...session, notices },
      { event: 'reaction', values: { total }, text, kind: 'reaction', quiet: true },
      context,
    );
  }),
};
