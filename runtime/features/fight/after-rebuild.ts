import { isPassingFoe, isWaiting } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import type { Followed, Rebuild } from '../../core/rebuild/follow';
import type { Context } from '../../core/rules';
import { creaturesIn } from '../monsters/trackers';
import { placeName } from './joining';
import { withFight, type FightSession, type Foe } from './state';

/** Foes go by the names that their trackers have in the text, which a rename or a newcomer above them changes. */
export function renameFoes(session: FightSession, { play }: Rebuild, { adventure }: Context): Followed<FightSession> {
  if (!play || !session.fight) return { session, doubts: [] };
  const inText = adventure.entries.flatMap((entry) =>
    creaturesIn(entry, adventure, session).map((creature) => ({ ...creature, entry })),
  );
  const isFixed = ({ id }: Foe) => isPassingFoe(id) || isWaiting(id) || !byId(inText, id);
  const names = new Set(session.fight.foes.filter(isFixed).map(({ name }) => name));
  const foes = session.fight.foes.map((foe) => {
    const creature = byId(inText, foe.id);
    if (!creature) return foe;
    const { entry, kind, monster } = creature;
    const place = placeName(entry);
    const name = names.has(creature.name) ? `${creature.name} (${place})` : creature.name;
    names.add(name);
    // One that was told from a namesake keeps that name when the namesake has left.
    return { ...foe, kind, monster, name: foe.name === `${name} (${place})` ? foe.name : name };
  });
  return { session: withFight(session, { foes }), doubts: [] };
}
