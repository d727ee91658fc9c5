import type { Adventure, Entry } from '../../contract/adventure';
import { memberId, statBlockGroupId, type MonsterId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import { isStranger, MAX_CREATURES, type Prose } from '../../contract/prose';
import { groupsIn, hitPoints, nameOfOne, trackedHp, type Group } from '../monsters/trackers';
import { foesOf, typedStatsOf, type FightSession, type Foe } from './state';

type Present = Omit<Group, 'isOffered'> & { monster: MonsterId | null; group: Group | undefined; isBlock: boolean };

/** What a table in the text might bring isn't here yet. */
function named(prose: Prose, adventure: Adventure): Present[] {
  return prose.flatMap((node): Present[] => {
    if (typeof node === 'string' || (node.type === 'element' && node.cell)) return [];
    if (node.type !== 'mention' && node.type !== 'statblock')
      return 'children' in node ? named(node.children, adventure) : [];
    const [group] = groupsIn([node], adventure);
    const block = byId(adventure.monsters, node.monster);
    const own =
      node.type === 'mention'
        ? { ...node, name: node.singular ?? node.name }
        : block && { ...block, name: nameOfOne(block), id: statBlockGroupId(block.id) };
    return own ? [{ ...own, monster: node.monster, group, isBlock: node.type === 'statblock' }] : [];
  });
}

/** An entry's monsters. Naming one again with no count, or giving its stats, seldom means another one. */
function monstersOf(session: FightSession, entry: Entry, adventure: Adventure): Present[] {
  const all = named(entry.prose, adventure);
  const isCounted = ({ group, count, isBlock }: Present) =>
    (!!group && trackedHp(session, group).length > 0) || (count !== null && !isBlock);
  return all.filter((one) => {
    const kin = all.filter(({ name }) => name === one.name);
    if (kin.some(isCounted)) return isCounted(one);
    return one === (kin.find(({ count }) => count !== null) ?? kin[0]);
  });
}

/** On its feet, not fled, and not yet in the fight. */
export const isFree = (session: FightSession, id: string, written: Foe['written']): boolean =>
  !byId(foesOf(session), id) &&
  !byId(session.lasting, id)?.hasFled &&
  (written === null || hitPoints(session, { id, written }).hp > 0);

function hasFreeMembers(session: FightSession, { id, name, count, group }: Present): boolean {
  const tracked = group ? trackedHp(session, group) : [];
  const typed = group ? null : (typedStatsOf(session, name)?.hp ?? null);
  const all =
    tracked.length > 0 ? tracked : Array<Foe['written']>(Math.min(MAX_CREATURES, Number(count) || 1)).fill(typed);
  return all.some((written, i) => isFree(session, memberId(id, i + 1), written));
}

/** Those that "fight" brings. A name with no stats may be furniture, so it comes only with a count, where no other has stats. */
export function expectedIn(session: FightSession, entry: Entry, adventure: Adventure): Present[] {
  const all = monstersOf(session, entry, adventure);
  const statted = all.filter((one) => !isStranger(one) || typedStatsOf(session, one.name)?.hp);
  return statted.length > 0 ? statted : all.filter(({ count }) => count !== null);
}

export const canJoin = (session: FightSession, entry: Entry, adventure: Adventure): boolean =>
  expectedIn(session, entry, adventure).some((one) => hasFreeMembers(session, one));

/** The names with no stats that have yet to join. */
export const strangersOf = (session: FightSession, entry: Entry, adventure: Adventure): Present[] =>
  monstersOf(session, entry, adventure).filter((one) => isStranger(one) && hasFreeMembers(session, one));
