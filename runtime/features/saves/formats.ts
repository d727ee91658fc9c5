import * as v from 'valibot';
import { finite, listOf } from '../../contract/schema';
import { outlineSchema } from '../../contract/outline/schema';
import type { SavedGame } from '../../core/resume';
import type { CombinedRules } from '../../core/rules';
import { defineSaveFormat, type DataOf } from '../../contract/save-format';
import { gameFormats, type SessionFile } from '../../core/saves';
import { logEntry, type LogSession } from '../log/rules';
import type { PartySession } from '../party/rules';
import type { AddedMapSession } from '../added-maps/rules';
import type { ScreenSession } from '../screen/state';
import { isPlayed, isPrepared } from '../../core/new-game';

/** The fields that saving looks into. */
export type SavedSession = AddedMapSession & ScreenSession & PartySession & LogSession;
export type StoredGame = SavedGame<SavedSession>;
export type GameFile = SessionFile<SavedSession>;

export const formatsOf = gameFormats<SavedSession>;

export const logPageFormat = defineSaveFormat({ name: 'castellan-log', schema: v.array(logEntry) });

export const outlineFormat = defineSaveFormat({ name: 'castellan-outline', schema: v.nullable(outlineSchema) });

export const partiesFormat = defineSaveFormat({
  name: 'castellan-parties',
  schema: v.object({
    list: v.pipe(v.array(v.object({ id: v.string(), name: v.string() })), v.minLength(1)),
    playing: v.string(),
    /** When each saved page was made whose game this browser has already taken in. */
    pagesSeen: listOf(finite),
  }),
});

/** When a party last played. */
export const playedFormat = defineSaveFormat({ name: 'castellan-played', schema: v.object({ at: finite }) });

/** What the list of restore points shows. The game itself is a session file in the archive. */
export const restorePointFormat = defineSaveFormat({
  name: 'castellan-restore-point',
  schema: v.object({
    kind: v.string(),
    label: v.string(),
    withPreparation: v.optional(v.boolean()),
    party: v.object({ id: v.string(), name: v.string() }),
    at: finite,
    turn: finite,
    logLength: finite,
  }),
});

export type Parties = DataOf<typeof partiesFormat>;
export type Party = Parties['list'][number];

/** An adventure's id is its title, unless the author gave it one. */
export const toFile = (adventure: string, party: Party, game: StoredGame, title = adventure): GameFile => ({
  adventure,
  title,
  party: party.name,
  savedAt: Date.now(),
  ...game,
  pictures: [],
});

/** Characters outlast a reset, so `isPlayed` doesn't count them. */
export const isInUse = (play: StoredGame['play']['state'], rules: CombinedRules): boolean =>
  isPlayed(play, rules) || play.characters.length > 0;

export const holdsAnything = ({ play, preparation }: StoredGame, rules: CombinedRules): boolean =>
  isInUse(play.state, rules) || isPrepared(preparation.state, rules);
