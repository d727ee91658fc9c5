import { characterId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import { withBoard } from '../../contract/player-view';
import type { Action, Context, Rules } from '../../core/rules';
import { trackedCreatures } from '../monsters/trackers';
import { renameFoes } from './after-rebuild';
import { fightActs } from './fight-acts';
import { followSystem } from './follow-system';
import type { Source } from './joining';
import { orderActs } from './order';
import { fightForPlayers } from './player-view';
import { followRounds } from './round-steps';
import { fightFields, withFight, type FightSession } from './state';
import { woundActs } from './wounds';

const acts = { ...fightActs, ...orderActs, ...woundActs };

const isStart = (action: Action): action is Action & { from?: Source } =>
  action.type === ('startFight' satisfies keyof typeof acts);

/** A character's id may be given out again, and a newcomer must inherit nothing. */
function dropLeavers(before: FightSession, after: FightSession): FightSession {
  if (!after.fight || before.characters === after.characters) return after;
  const left = before.characters.filter(({ id }) => !byId(after.characters, id)).map(characterId);
  return withFight(after, { standings: after.fight.standings.filter(({ id }) => !left.includes(id)) });
}

/** A rebuild may change the HP of those in a fight. */
function updateWrittenHp(session: FightSession, { adventure }: Context): FightSession {
  const { fight } = session;
  if (!fight) return session;
  const creatures = trackedCreatures(session, adventure);
  const foes = fight.foes.map((foe) => ({ ...foe, written: byId(creatures, foe.id)?.written ?? foe.written }));
  return foes.some(({ written }, i) => written !== fight.foes[i]?.written) ? withFight(session, { foes }) : session;
}

export const fightRules = {
  play: fightFields,
  acts,
  keptOnReset: ['initiative', 'typedStats'],
  afterRebuild: renameFoes,
  settle: (session, context) => followSystem(updateWrittenHp(session, context), context),
  afterAct(before, after, action, context) {
    const startedIn = isStart(action) && action.from && 'area' in action.from ? action.from.area : null;
    return followRounds(before, followSystem(dropLeavers(before, after), context), startedIn, context);
  },
  players(view, session) {
    const fight = fightForPlayers(session);
    return fight ? withBoard(view, { fight }) : view;
  },
} satisfies Rules<FightSession>;
