import { contextFor } from './additions';
import type { Act, Action, CombinedRules, Context } from './rules';
import type { Session } from './session';

/** The types let a feature ask only for the acts of the rules that it names. */
export const actOf = ({ type }: Action, rules: CombinedRules) => rules.acts[type] as Act;

/** The one way a session changes. It never alters the session it is given. */
export function update(session: Session, action: Action, context: Context): Session {
  const act = actOf(action, context.rules);
  const next = act.apply(session, action, contextFor(session, context));
  if (act.isNewGame) return next;
  const afterwards = contextFor(next, context);
  return context.rules.features.reduce(
    (after, feature) => feature.afterAct?.(session, after, action, afterwards) ?? after,
    next,
  );
}

export const settle = (session: Session, context: Context): Session =>
  context.rules.features.reduce((next, feature) => feature.settle?.(next, contextFor(next, context)) ?? next, session);

/** The game that takes the place of `current`, once each feature has had its say. */
export const replaceGame = (current: Session, arriving: Session, rules: CombinedRules): Session =>
  rules.features.reduce((to, feature) => feature.onLoad?.(current, to) ?? to, arriving);
