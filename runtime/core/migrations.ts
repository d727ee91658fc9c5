import * as v from 'valibot';
import type { Migration } from '../contract/save-format';

/** Version 2 only added fields that have defaults. */
const unchanged: Migration = (data) => data;

/** The map that the players are on was a part of `screen`. */
function moveShownMap(data: unknown): unknown {
  if (!v.is(v.object({ screen: v.object({ map: v.unknown() }) }), data)) return data;
  const { map, ...screen } = data.screen;
  return { ...data, screen, shownMap: map };
}

// Ids and outlines need no step to version 3. Ids are spelt as they were, and a rebuild knows an outline of version 2
// by the fields that it lacks, which only the adventure could fill in.
export const PLAY_MIGRATIONS: Migration[] = [unchanged, moveShownMap];
export const PREPARATION_MIGRATIONS: Migration[] = [unchanged, unchanged];

/** A session file of version 1 holds play and preparation of version 2. */
function migrateSessionParts(data: unknown): unknown {
  if (!v.is(v.object({ play: v.object({ state: v.unknown() }) }), data)) return data;
  return { ...data, play: { ...data.play, state: moveShownMap(data.play.state) } };
}

export const SESSION_MIGRATIONS: Migration[] = [migrateSessionParts];
