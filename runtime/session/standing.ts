import type { Adventure, Entry } from '../contract/adventure';
import { byId } from '../contract/lookup';
import { filledBoxes } from './clocks';
import type { Session } from './session';
import { creaturesOf, groupsIn, hitPoints, trackedHp } from './trackers';

/** What a GM needs to be told on coming back to a game. */
export interface Standing {
  room: Entry | undefined;
  lights: string[];
  wounded: { entry: Entry; creatures: string[] }[];
  clocks: string[];
}

const AWAY_MS = 60 * 60 * 1000;

/** A reload in the middle of play is not a return. */
export function isReturning({ log }: Session, now: number): boolean {
  const last = log.at(-1);
  return !!last && (now - last.at >= AWAY_MS || (last.kind === 'event' && last.text.startsWith('Session ended')));
}

function woundedIn(entry: Entry, adventure: Adventure, session: Session): string[] {
  return groupsIn(entry.prose, adventure)
    .flatMap((group) => {
      const creatures = creaturesOf({ ...group, hp: trackedHp(session, group) });
      return creatures.map((one) => ({
        name: creatures.length > 1 ? one.name : group.name,
        ...hitPoints(session, one),
      }));
    })
    .filter(({ hp, max }) => hp > 0 && hp < max)
    .map(({ name, hp, max }) => `${name} (${hp} of ${max} HP)`);
}

export function standingOf(adventure: Adventure, session: Session): Standing {
  return {
    room: byId(adventure.entries, session.here ?? session.visited.at(-1) ?? null),
    lights: session.lights
      .filter(({ left }) => left > 0)
      .map(({ name, left }) => `${name} (${left} ${left === 1 ? 'turn' : 'turns'} left)`),
    wounded: adventure.entries
      .map((entry) => ({ entry, creatures: woundedIn(entry, adventure, session) }))
      .filter(({ creatures }) => creatures.length > 0),
    clocks: adventure.clocks.flatMap((clock) => {
      const filled = filledBoxes(session, clock);
      return filled > 0 && filled < clock.segments ? `${clock.name} (${filled} of ${clock.segments})` : [];
    }),
  };
}
