import type { Adventure, Entry } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { counted } from '../../core/rebuild/news';
import { clocksOf, filledBoxes } from '../clocks/rules';
import { fighters } from '../fight/state';
import { leftOf, type Light } from '../lights/state';
import { creaturesIn, hitPoints, type Creature } from '../monsters/trackers';
import { timeOf } from '../time/rules';
import { timeText } from '../time/units';
import { treasureTotals } from '../treasure/totals';
import type { ExportSession } from './rules';

/** What a GM needs to be told on coming back to a game. */
export interface ThingsStanding {
  room: Entry | undefined;
  /** Empty where none is running. */
  fight: string;
  lights: string[];
  wounded: { entry: Entry; creatures: string[] }[];
  clocks: string[];
}

const AWAY_MS = 60 * 60 * 1000;

/** A reload in the middle of play is not a return. */
export function isReturning({ log }: ExportSession, now: number): boolean {
  const last = log.at(-1);
  return !!last && (now - last.at >= AWAY_MS || last.event === 'timer-ended');
}

const wounds = (session: ExportSession, creatures: Creature[]): string[] =>
  creatures.flatMap((creature) => {
    const { hp, max } = hitPoints(session, creature);
    return hp > 0 && hp < max ? `${creature.name} (${hp} of ${max} HP)` : [];
  });

function fightNow(session: ExportSession): string {
  const foes = fighters(session).filter(({ side, isOut }) => side === 'foes' && !isOut);
  const names = foes.map(({ name, creature }) => wounds(session, creature ? [creature] : [])[0] ?? name);
  return session.fight ? `Round ${session.fight.round}${names[0] ? `, against ${names.join(', ')}` : ''}` : '';
}

function told(light: Light, now: number): string {
  const left = light.isRealTime ? counted(Math.ceil(leftOf(light, now) / 60), 'minute') : counted(light.left, 'turn');
  return `${light.name} (${left} left)`;
}

export function whereThingsStand(adventure: Adventure, session: ExportSession, now: number): ThingsStanding {
  return {
    room: byId(adventure.entries, session.here ?? session.visited.at(-1)),
    fight: fightNow(session),
    lights: session.lights.filter((light) => light.lit && leftOf(light, now) > 0).map((light) => told(light, now)),
    wounded: adventure.entries
      .map((entry) => ({ entry, creatures: wounds(session, creaturesIn(entry, adventure, session)) }))
      .filter(({ creatures }) => creatures.length > 0),
    clocks: clocksOf(adventure, session).flatMap((clock) => {
      const filled = filledBoxes(session, clock);
      return filled > 0 && filled < clock.segments ? `${clock.name} (${filled} of ${clock.segments})` : [];
    }),
  };
}

const LATEST_NOTES = 3;

/** The time, the treasure and the GM's latest notes, by label. What is not in use has no row. */
export function accounts(session: ExportSession): [label: string, text: string][] {
  const jotted = session.log.filter(({ kind }) => kind === 'note').map(({ text }) => text);
  const onAreas = session.notes.map(({ title, text }) => `${title}: ${text}`);
  const rows: [string, string][] = [
    ['Time', session.isTimeKept ? timeText(timeOf(session)) : ''],
    ...treasureTotals(session),
    ['Latest notes', [...jotted.slice(-LATEST_NOTES), ...onAreas.slice(-1)].join('\n')],
  ];
  return rows.filter(([, text]) => text);
}
