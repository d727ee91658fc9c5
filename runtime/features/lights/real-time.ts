import type { Context } from '../../core/rules';
import { announce } from '../log/rules';
import { act, holdLight, isPaused, leftOf, startBurning, withLights, type Light, type LightSession } from './state';

/** No break at the table is this long, so the game was left for another evening. */
const BETWEEN_EVENINGS_MS = 6 * 3_600_000;

export const pauseLights = <S extends LightSession>(session: S, context: Context): S =>
  withLights(
    session,
    session.lights.map((light) => holdLight(light, context.now)),
    context,
  );

export const resumeLights = <S extends LightSession>(session: S, { now }: Context): S =>
  session.lights.some(isPaused)
    ? { ...session, lights: session.lights.map((light) => startBurning(light, now)) }
    : session;

/** When the game was last played, if that was on another evening. `started` is a time of play that the log may lack. */
export function leftOff({ log, lights }: LightSession, now: number, started = 0): number | null {
  const last = Math.max(started, log.at(-1)?.at ?? 0, ...lights.map(({ since }) => since ?? 0));
  return now - last > BETWEEN_EVENINGS_MS ? last : null;
}

const hasDied = (light: Light, now: number) => light.since !== null && leftOf(light, now) === 0;

/** Whether time alone has done something to the lights that the GM has yet to be told. */
export const needsCatchingUp = (session: LightSession, now: number): boolean =>
  session.lights.some((light) => light.since !== null && (hasDied(light, now) || leftOff(session, now) !== null));

export function catchUp<S extends LightSession>(session: S, context: Context): S {
  const { now } = context;
  if (!needsCatchingUp(session, now)) return session;
  const last = leftOff(session, now);
  const lights = session.lights.map((light) =>
    last !== null || hasDied(light, now) ? holdLight(light, last ?? now) : light,
  );
  const next = withLights(session, lights, context);
  return last === null
    ? next
    : announce(next, { event: 'lights-paused', text: 'The real-time lights are paused where you left off.' }, context);
}

export const realTimeActs = {
  catchUpLights: act('time passing', (session, _, context) => catchUp(session, context)),
  pauseLights: act('pause lights', (session, _, context) => pauseLights(session, context)),
  resumeLights: act('resume lights', (session, _, context) => resumeLights(session, context)),
};
