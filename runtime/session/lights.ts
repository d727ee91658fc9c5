import * as v from 'valibot';
import { act, type Context } from './act';
import { logged } from './log';
import { announce } from './notices';
import { count, listOf } from './schema';
import type { Session } from './session';

const light = v.object({ id: count, name: v.string(), turns: count, left: count });

export type Light = v.InferOutput<typeof light>;

export const lightFields = { lights: listOf(light) };

/** Burns every light for one turn. */
export function burnLights(session: Session, context: Context): Session {
  const lights = session.lights.map((light) => ({ ...light, left: Math.max(0, light.left - 1) }));
  return session.lights
    .filter((light) => light.left === 1)
    .reduce((next, { name }) => announce(next, { text: `${name} burns out.` }, context), { ...session, lights });
}

export const lightActs = {
  addLight: act<{ name: string; turns: number }>('new light', (session, { name, turns }, context) => {
    const id = Math.max(0, ...session.lights.map((light) => light.id)) + 1;
    const next = { ...session, lights: [...session.lights, { id, name, turns, left: turns }] };
    return logged(next, 'event', `${name} lit`, context);
  }),
  removeLight: act<{ light: number }>('remove light', (session, { light }) => ({
    ...session,
    lights: session.lights.filter(({ id }) => id !== light),
  })),
};
