import { groupBy } from '../../contract/group-by';
import { isPassingFoe, type MonsterId, type CreatureId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import type { Context } from '../../core/rules';
import { rollDice } from '../../dice/dice';
import { logEvent, logRoll } from '../log/rules';
import { forgetCreatures } from '../monsters/trackers';
import { askFor } from '../system/rules';
import { join, type Source } from './joining';
import { lastingAfter, takeUpLasting } from './lasting';
import { actingPlace, fromTheTop, passTurn, rollInitiative } from './order';
import { moraleIn } from './scores';
import {
  act,
  changeFoes,
  fighters,
  fightersWithIds,
  foesOf,
  withFight,
  type Fight,
  type FightSession,
  type Foe,
} from './state';
import { trackUses } from './uses';

const NEW_FIGHT: Fight = { round: 1, turn: null, foes: [], joined: 0, standings: [], isShown: false, news: '' };

/** "3 × Wolf, Crow" */
const rollCall = (foes: readonly Foe[]): string =>
  [...groupBy(foes, ({ kind }) => kind)]
    .map(([kind, { length }]) => (length > 1 ? `${length} × ${kind}` : kind))
    .join(', ');

function startFight(session: FightSession, { from }: { from?: Source }, context: Context): FightSession {
  const { fight } = session;
  const begun = { ...askFor(session, 'fights'), fight: fight ?? NEW_FIGHT };
  const joined = from ? join(begun, from, context) : begun;
  const newcomers = foesOf(joined).slice(begun.fight.foes.length);
  const who = rollCall(newcomers);
  if (fight && !who) return session;
  const text = fight ? `Joining the fight: ${who}` : who ? `Fight: ${who}` : 'A fight begins';
  const logged = logEvent(trackUses(takeUpLasting(joined), newcomers, context), 'fight-joined', text, context);
  const ordered = rollInitiative(logged, context, 'newcomers');
  return fight ? ordered : fromTheTop(ordered);
}

function endFight(session: FightSession, context: Context): FightSession {
  if (!session.fight) return session;
  const { round } = session.fight;
  const foes = fighters(session).filter(({ side }) => side === 'foes');
  const fates = Object.entries({
    down: foes.filter(({ isOut, hasLeft }) => isOut && !hasLeft),
    fled: foes.filter(({ hasLeft }) => hasLeft),
    standing: foes.filter(({ isOut }) => !isOut),
  }).flatMap(([fate, who]) => (who.length > 0 ? `; ${fate}: ${rollCall(who.flatMap(({ foe }) => foe ?? []))}` : []));
  const xp = foes
    .filter(({ isOut }) => isOut)
    .reduce((sum, { foe }) => sum + (byId(context.adventure.monsters, foe?.monster)?.facts?.xp ?? 0), 0);
  const over = forgetCreatures({ ...session, fight: null, lasting: lastingAfter(session) }, isPassingFoe);
  const text = `The fight ends in round ${round}${fates.join('')}`;
  return logEvent(over, 'fight-ended', text, context, { round, ...(xp > 0 && { xp }) });
}

export const fightActs = {
  /** While one is running, they join it. */
  startFight: act('fight', startFight),
  endFight: act('end the fight', (session, _, context) => endFight(session, context)),
  showFight: act<{ on: boolean }>('show the order', (session, { on }) => withFight(session, { isShown: on })),
  /** Several that are given one name are numbered. With no name they get their own, and with null they are unknown again. */
  nameFoes: act<{ ids: CreatureId[]; name?: string | null }>('name foes', (session, { ids, name }) =>
    changeFoes(session, ids, (foe) => {
      if (name === null) return { known: null };
      const kin = foesOf(session).filter(({ id, kind }) => (name ? ids.includes(id) : kind === foe.kind));
      return { known: `${name || foe.kind}${kin.length > 1 ? ` ${kin.indexOf(foe) + 1}` : ''}` };
    }),
  ),
  changeSides: act<{ ids: CreatureId[] }>('change sides', (session, { ids }) =>
    changeFoes(session, ids, ({ side }) => ({ side: side === 'foes' ? 'party' : 'foes' })),
  ),
  removeFoes: act<{ ids: CreatureId[] }>('remove from the fight', (session, { ids }, context) => {
    const gone = fightersWithIds(session, ids).flatMap(({ foe }) => foe?.id ?? []);
    let next = session;
    // The turn must move on, and not fall back to the top of the order.
    for (let left = gone.length; left > 0 && next.fight?.turn && gone.includes(actingPlace(next)?.id ?? ''); left--)
      next = passTurn(next, context);
    const stays = ({ id }: { id: string }) => !gone.includes(id);
    return next.fight
      ? withFight(next, { foes: next.fight.foes.filter(stays), standings: next.fight.standings.filter(stays) })
      : next;
  }),
  /** `kind` names those who have no stat block. */
  rollMorale: act<{ monster: MonsterId | null; kind?: string }>(
    'morale roll',
    (session, { monster: id, kind }, context) => {
      const monster = byId(context.adventure.monsters, id);
      const morale = moraleIn(session, monster);
      const name = monster?.name ?? kind;
      if (!name || !morale) return session;
      const { total } = rollDice(morale.dice, context.random);
      const news = `${name} morale ${total > morale.score ? 'breaks' : 'holds'}: ${total} against ${morale.score}`;
      const values = { ...(id && { monster: id }), total };
      return logRoll(withFight(session, { news }), 'morale-rolled', `${news} on ${morale.dice}`, context, values);
    },
  ),
};
