import { isWaiting, waitingId } from '../../contract/ids';
import { matchMembers } from './match-members';
import type { OutlinedGroup } from '../../contract/outline/schema';

/** Where each member goes, by its number. Those that have left wait beside the group, and may come back by their HP. */
export function carryMembers(old: OutlinedGroup, now: OutlinedGroup, held: Set<string>) {
  const moves = new Map<string, string>();
  // With a rolled count, or no HP, there are only the numbers to go by.
  if ([old, now].some(({ hp, isRolled }) => isRolled || hp.length === 0))
    return { moves, left: old.left ?? [], leaving: [], isDoubtful: false };
  const { places, isDoubtful } = matchMembers(old.hp, now.hp);
  const free = new Set([...now.hp.keys()].filter((i) => !places.includes(i)));
  const left = (old.left ?? []).filter(({ member, hp }) => {
    const place = [...free].find((i) => now.hp[i] === hp);
    if (place === undefined) return true;
    free.delete(place);
    moves.set(member, String(place + 1));
    return false;
  });
  const leaving: string[] = [];
  for (const member of [...held].filter((one) => !isWaiting(one))) {
    const place = places[Number(member) - 1];
    const hp = old.hp[Number(member) - 1];
    const next = place === undefined ? waitingId(member, (id) => held.has(id)) : String(place + 1);
    moves.set(member, next);
    if (place !== undefined || hp === undefined) continue;
    left.push({ member: next, hp });
    leaving.push(next);
  }
  return { moves, left, leaving, isDoubtful };
}

export function hpOf({ hp, isRolled, left }: OutlinedGroup, member: string): number | string | undefined {
  const index = Number(member) - 1;
  return hp[isRolled ? index % hp.length : index] ?? left?.find((one) => one.member === member)?.hp;
}
