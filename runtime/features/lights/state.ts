import * as v from 'valibot';
import { byId } from '../../contract/lookup';
import { flameFields, type Flame } from '../../contract/player-view';
import { count, listOf } from '../../contract/schema';
import { actsOn } from '../../core/act';
import type { Context } from '../../core/rules';
import type { SessionWith } from '../../core/session';
import { announce, type LogSession } from '../log/rules';

const light = v.object({ id: count, ...flameFields, shown: v.optional(v.boolean(), false) });

export type Light = v.InferOutput<typeof light>;

export const lightFields = { lights: listOf(light) };

export type LightSession = SessionWith<typeof lightFields> & LogSession;

export const act = actsOn<LightSession>();

export const leftOf = ({ left, since }: Flame, now: number): number =>
  since === null ? left : Math.max(0, left - Math.max(0, now - since) / 1000);

/** The light as it stands at this moment, and no longer burning down. */
export const holdLight = (light: Light, now: number): Light => ({ ...light, left: leftOf(light, now), since: null });

export const isPaused = ({ isRealTime, lit, left, since }: Flame): boolean =>
  isRealTime && lit && left > 0 && since === null;

export const startBurning = (light: Light, now: number): Light => (isPaused(light) ? { ...light, since: now } : light);

/** Takes the lights as they now are, and warns of each one that has just died. */
export function withLights<S extends LightSession>(session: S, lights: Light[], context: Context): S {
  return lights
    .filter(({ id, left }) => left === 0 && byId(session.lights, id)?.left)
    .reduce<S>(
      (next, { id, name, isEffect }) =>
        announce(
          next,
          { event: 'light-died', values: { light: id }, text: `${name} ${isEffect ? 'ends' : 'burns out'}.` },
          context,
        ),
      { ...session, lights },
    );
}

/** Burns every light that is lit. A real-time light loses only the `seconds` that the table has skipped. */
export function burnLights<S extends LightSession>(session: S, context: Context, turns = 1, seconds = 0): S {
  function burn(light: Light): Light {
    const lost = light.isRealTime ? seconds : turns;
    if (!light.lit || !lost) return light;
    const left = Math.max(0, leftOf(light, context.now) - lost);
    return { ...light, left, since: light.since !== null && left > 0 ? context.now : null };
  }
  return withLights(session, session.lights.map(burn), context);
}
