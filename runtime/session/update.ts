import { act, type Act, type Context } from './act';
import { areaActs } from './areas';
import { cameraActs } from './camera';
import { clockActs } from './clocks';
import { fightActs } from './fight';
import { fogActs } from './fog';
import { freezeActs } from './freeze';
import { gridActs } from './grid';
import { houseRuleActs } from './house-rules';
import { lightActs } from './lights';
import { logActs } from './log';
import { markerActs } from './markers';
import { noteActs } from './notes';
import { partyActs } from './party';
import { patchActs } from './patches';
import { pinActs } from './pins';
import { procedureActs } from './procedures';
import { reactionActs } from './reactions';
import { realTimeActs } from './real-time';
import { rollActs } from './rolls';
import { withRoundSteps } from './round-steps';
import { screenActs } from './screen';
import { newPlay, type Session } from './session';
import { shapeActs } from './shapes';
import { recordShown, shownActs } from './shown';
import { timerActs } from './timer';
import { rollHitPoints, trackerActs } from './trackers';
import { turnActs } from './turns';

const ACTS = {
  ...areaActs,
  ...cameraActs,
  ...clockActs,
  ...withRoundSteps(fightActs),
  ...fogActs,
  ...freezeActs,
  ...gridActs,
  ...houseRuleActs,
  ...lightActs,
  ...logActs,
  ...markerActs,
  ...noteActs,
  ...partyActs,
  ...patchActs,
  ...pinActs,
  ...procedureActs,
  ...reactionActs,
  ...realTimeActs,
  ...rollActs,
  ...screenActs,
  ...shapeActs,
  ...shownActs,
  ...timerActs,
  ...trackerActs,
  ...turnActs,
  reset: act('reset', ({ prep, characters, initiative }, _, context) =>
    rollHitPoints({ ...newPlay(), prep, characters, initiative }, context),
  ),
};

type DetailsOf<A> = A extends Act<infer Details> ? Details : never;

export type Action = {
  [Type in keyof typeof ACTS]: { type: Type } & DetailsOf<(typeof ACTS)[Type]>;
}[keyof typeof ACTS];

export const actOf = (action: Action) => ACTS[action.type] as Act<Action>;

/** The one way a session changes. It never alters the session it is given. */
export function update(session: Session, action: Action, context: Context): Session {
  const next = actOf(action).apply(session, action, context);
  return action.type === 'reset' ? next : recordShown(session, next, context, action.type);
}
