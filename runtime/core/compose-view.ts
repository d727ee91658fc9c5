import type { Look } from '../contract/adventure';
import { titleCard, type PlayerView } from '../contract/player-view';
import { contextFor } from './additions';
import type { Context } from './rules';
import type { Session } from './session';

/** A game or a context: either knows the adventure and the rules. */
export type Setting = Pick<Context, 'adventure' | 'rules'>;

/** The title card, with what each feature gives the players added to it. */
export function composeView(setting: Setting, session: Session, look: Look): PlayerView {
  const { adventure, rules } = contextFor(session, setting);
  return rules.features.reduce(
    (view, feature) => feature.players?.(view, session, adventure) ?? view,
    titleCard(adventure, look),
  );
}
