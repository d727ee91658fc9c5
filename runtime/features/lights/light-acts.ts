import { byId, withoutId } from '../../contract/lookup';
import { upsert } from '../../core/upsert';
import { clamp } from '../../geometry/numbers';
import { logEvent } from '../log/rules';
import { act, holdLight, leftOf, startBurning, withLights, type Light } from './state';

const MOST_LIGHT = 999_999;
const whole = (amount: number, least: number) => clamp(Math.round(amount) || 0, least, MOST_LIGHT);

function lightAct<Details = object>(
  name: string,
  change: (light: Light, details: Details, now: number) => Light,
  news?: { event: string; words: string },
): ReturnType<typeof act<Details & { light: number }>> {
  return act<Details & { light: number }>(name, (session, details, context) => {
    const light = byId(session.lights, details.light);
    const changed = light && change(light, details, context.now);
    if (!changed || changed === light) return session;
    const logged = news
      ? logEvent(session, news.event, `${changed.name} ${news.words}`, context, { light: changed.id })
      : session;
    return withLights(logged, upsert(session.lights, changed), context);
  });
}

export const lightActs = {
  addLight: act<{ name: string; turns?: number; minutes?: number; isEffect?: boolean }>(
    'new light',
    (session, { name, turns = 1, minutes, isEffect = false }, context) => {
      const id = Math.max(0, ...session.lights.map((light) => light.id)) + 1;
      const isRealTime = minutes !== undefined;
      const left = isRealTime ? whole(minutes, 1) * 60 : whole(turns, 1);
      const light = { id, name, turns: left, left, isRealTime, since: null, lit: true, isEffect, shown: false };
      const next = { ...session, lights: [...session.lights, startBurning(light, context.now)] };
      return logEvent(next, 'light-lit', `${name} ${isEffect ? 'begins' : 'lit'}`, context, { light: id });
    },
  ),
  nameLight: lightAct<{ name: string }>('name light', (light, { name }) =>
    name.trim() && name.trim() !== light.name ? { ...light, name: name.trim() } : light,
  ),
  putOutLight: lightAct('put out', (light, _, now) => (light.lit ? { ...holdLight(light, now), lit: false } : light), {
    event: 'light-put-out',
    words: 'put out',
  }),
  /** One that has burnt out is replaced by a fresh one. */
  relight: lightAct(
    'relight',
    (light, _, now) =>
      startBurning({ ...holdLight(light, now), left: leftOf(light, now) || light.turns, lit: true }, now),
    { event: 'light-relit', words: 'lit again' },
  ),
  /** `left` is in turns, or in minutes for a real-time light. */
  adjustLight: lightAct<{ left: number }>('adjust light', (light, details, now) => {
    const left = whole(details.left, 0) * (light.isRealTime ? 60 : 1);
    const adjusted = { ...light, left, turns: Math.max(light.turns, left), since: null };
    return light.since === null && light.left > 0 ? adjusted : startBurning(adjusted, now);
  }),
  toggleLightShown: lightAct('show light', (light) => ({ ...light, shown: !light.shown })),
  removeLight: act<{ light: number }>('remove light', (session, { light }) => ({
    ...session,
    lights: withoutId(session.lights, light),
  })),
};
