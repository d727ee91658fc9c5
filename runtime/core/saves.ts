import * as v from 'valibot';
import { PASTED } from '../contract/player-view';
import { finite, listOf } from '../contract/schema';
import { PLAY_MIGRATIONS, PREPARATION_MIGRATIONS, SESSION_MIGRATIONS } from './migrations';
import { outlineSchema, type Outline } from '../contract/outline/schema';
import type { SavedGame } from './resume';
import type { CombinedRules } from './rules';
import { defineSaveFormat, type SaveFormat } from '../contract/save-format';
import type { Play, Session } from './session';

const picture = v.object({
  id: v.pipe(v.string(), v.startsWith(PASTED)),
  type: v.pipe(v.string(), v.startsWith('image/')),
  base64: v.pipe(
    v.string(),
    v.check((text) => text.length % 4 === 0 && !/[^A-Za-z\d+/]/.test(text.replace(/==?$/, ''))),
  ),
});

/** A whole game, as "save session" downloads it and a saved page carries it. */
export interface SessionFile<S extends Session = Session> extends SavedGame<S> {
  adventure: string;
  title: string;
  party: string;
  savedAt: number;
  /** The pasted pictures that are on the players' screen. */
  pictures: v.InferOutput<typeof picture>[];
}

/** The adventure that the record's ids belong to. Version 1 kept none. */
interface WithOutline {
  outline?: Outline | null;
}

export interface GameFormats<S extends Session> {
  /** Its log holds only the latest entries. The rest are on the pages that it names. */
  play: SaveFormat<Play<S> & WithOutline & { pages?: string[] }>;
  preparation: SaveFormat<S['prep'] & WithOutline>;
  session: SaveFormat<SessionFile<S>>;
}

/** `S` is what the caller knows of the features that are listed. */
export function gameFormats<S extends Session>({ playSchema, preparationSchema }: CombinedRules): GameFormats<S> {
  const outline = v.nullable(outlineSchema);
  const formats: Record<keyof GameFormats<S>, unknown> = {
    play: defineSaveFormat({
      name: 'castellan-play',
      schema: v.object({ ...playSchema.entries, outline: v.optional(outline), pages: v.optional(v.array(v.string())) }),
      migrations: PLAY_MIGRATIONS,
    }),
    preparation: defineSaveFormat({
      name: 'castellan-preparation',
      schema: v.object({ ...preparationSchema.entries, outline: v.optional(outline) }),
      migrations: PREPARATION_MIGRATIONS,
    }),
    session: defineSaveFormat({
      name: 'castellan-session',
      schema: v.object({
        adventure: v.string(),
        title: v.string(),
        party: v.string(),
        savedAt: finite,
        play: v.object({ state: playSchema, outline }),
        preparation: v.object({ state: preparationSchema, outline }),
        pictures: listOf(picture),
      }),
      migrations: SESSION_MIGRATIONS,
    }),
  };
  return formats as GameFormats<S>;
}
