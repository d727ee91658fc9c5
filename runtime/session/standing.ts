import type { Adventure, Entry } from '../contract/adventure';
import { byId } from '../contract/lookup';
import { clocksOf, filledBoxes } from './clocks';
import { leftOf, type Light } from './lights';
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

function told(light: Light, now: number): string {
  const [left, unit] = light.isRealTime ? [Math.ceil(leftOf(light, now) / 60), 'minute'] : [light.left, 'turn'];
  return `${light.name} (${left} ${unit}${left === 1 ? '' : 's'} left)`;
}

export function standingOf(adventure: Adventure, session: Session, now: number): Standing {
  return {
    room: byId(adventure.entries, session.here ?? session.visited.at(-1) ?? null),
    lights: session.lights.filter((light) => light.lit && leftOf(light, now) > 0).map((light) => told(light, now)),
    wounded: adventure.entries
      .map((entry) => ({ entry, creatures: woundedIn(entry, adventure, session) }))
      .filter(({ creatures }) => creatures.length > 0),
    clocks: clocksOf(adventure, session).flatMap((clock) => {
      const filled = filledBoxes(session, clock);
      return filled > 0 && filled < clock.segments ? `${clock.name} (${filled} of ${clock.segments})` : [];
    }),
  };
}
