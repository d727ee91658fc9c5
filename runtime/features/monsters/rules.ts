import type { CreatureId } from '../../contract/ids';
import { actsOn } from '../../core/act';
import type { Rules } from '../../core/rules';
import { followRebuild } from './after-rebuild';
import { dealDamage, setHitPoints, setTempHp } from './damage';
import { addTrackers, rollHitPoints, trackerFields, type Creature, type Group, type MonsterSession } from './trackers';

const act = actsOn<MonsterSession>();

const aboutCreature = { about: ({ creature }: { creature: Creature }) => creature.name };

export const monsterRules = {
  play: trackerFields,
  acts: {
    muster: act<{ group: Group }>('trackers', (session, { group }, context) => addTrackers(session, group, context)),
    damage: act<{ creature: Creature; amount: number }>(
      'HP change',
      (session, { creature, amount }, context) => dealDamage(session, creature, amount, context),
      aboutCreature,
    ),
    setHitPoints: act<{ creature: Creature; hp: number }>(
      'HP change',
      (session, { creature, hp }, context) => setHitPoints(session, creature, hp, context),
      aboutCreature,
    ),
    setTempHp: act<{ creature: Creature; hp: number }>(
      'temporary HP',
      (session, { creature, hp }, context) => setTempHp(session, creature, hp, context),
      aboutCreature,
    ),
    /** With no condition, one that fled comes back. */
    endLasting: act<{ id: CreatureId; condition?: string }>('end a condition', (session, { id, condition }) => ({
      ...session,
      lasting: session.lasting
        .map((one) =>
          one.id === id
            ? {
                id,
                conditions: one.conditions.filter((name) => name !== condition),
                hasFled: one.hasFled && !!condition,
              }
            : one,
        )
        .filter(({ conditions, hasFled }) => hasFled || conditions.length > 0),
    })),
  },
  afterRebuild: followRebuild,
  settle: rollHitPoints,
  // HP that were only rolled are not play.
  isPlayed: ({ trackers, musters, tallies, lasting }) =>
    trackers.some(({ damage, temp }) => damage > 0 || temp) || musters.length + tallies.length + lasting.length > 0,
} satisfies Rules<MonsterSession>;
