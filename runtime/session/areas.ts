import * as v from 'valibot';
import { act } from './act';
import { listOf } from './schema';

export const areaFields = { visited: listOf(v.string()), cleared: listOf(v.string()) };

const toggle = (mark: 'visited' | 'cleared') =>
  act<{ area: string }>(mark, (session, { area }) => ({
    ...session,
    [mark]: session[mark].includes(area) ? session[mark].filter((id) => id !== area) : [...session[mark], area],
  }));

export const areaActs = { toggleVisited: toggle('visited'), toggleCleared: toggle('cleared') };
