import type { Rules } from '../../core/rules';
import { houseRuleActs } from './house-rules';
import { ownWanderingActs, withOwnWandering } from './own-wandering';
import { procedureActs } from './procedures';
import { reactionActs } from './reactions';
import { houseRuleFields, turnFields, type TurnSession } from './state';
import { turnActs } from './turn-acts';

export const turnRules = {
  play: turnFields,
  preparation: houseRuleFields,
  acts: { ...turnActs, ...houseRuleActs, ...procedureActs, ...reactionActs, ...ownWanderingActs },
  additions: { fields: ['hasOwnWandering'], addTo: withOwnWandering },
} satisfies Rules<TurnSession>;
