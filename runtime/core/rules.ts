import type * as v from 'valibot';
import type { Adventure } from '../contract/adventure';
import type { PlayerView } from '../contract/player-view';
import type { Random } from '../dice/random';
import type { Followed, Rebuild } from './rebuild/follow';
import type { Fields, Session } from './session';

/** All that an act may know beyond the session, so that every act is a pure function. */
export interface Context {
  adventure: Adventure;
  rules: CombinedRules;
  random: Random;
  now: number;
}

/** An act's name in its feature's list, with its details beside it. */
export interface Action {
  type: string;
}

export interface ActOptions<S, Details> {
  /** What undo says that it was done to, such as "3. Well". */
  about?(details: Details, after: S, adventure: Adventure): string | undefined;
  /** Undo passes over it. */
  isNoStep?: true;
  /** Whenever it is no step, it is applied at every step of the history, so that undo can't take it back. */
  outlastsUndo?: true;
  /** For acts that are undone together, as typing is. It joins the last step if it `follows` that step's last run. */
  run?(details: Details, before: S): { id: string; follows: string[] };
  /** The game is stored as it was before the act, to be brought back even after a reload. */
  needsRestorePoint?: true;
  /** The game is stored as it is after the act, as the evening's restore point. */
  endsEvening?: true;
  /** It begins a new game, which owes nothing to the one before: no `afterAct` is called. */
  isNewGame?: true;
}

export interface Act<S = Session, Details = Action> extends ActOptions<S, Details> {
  /** What the GM would call it, such as "next turn". */
  name: string;
  apply(session: S, details: Details, context: Context): S;
}

/** A feature's share of the game. None of it touches the DOM. Hooks are called in the order of the features' table. */
export interface Rules<S extends Session = Session> {
  play?: Fields;
  preparation?: Fields;
  acts: Record<string, Act<S, never>>;
  /**
   * What the GM has added to the adventure, made from these fields of preparation alone. With nothing to add, `addTo`
   * gives back the adventure that it was given. Every act, hook and component sees the result.
   */
  additions?: { fields: readonly string[]; addTo(adventure: Adventure, prep: S['prep']): Adventure };
  /** The fields of play that a new game starts with. */
  keptOnReset?: readonly string[];
  /** Whether its fields hold any play. Without this, they do once they differ from a new game's. */
  isPlayed?(session: S): boolean;
  /** Adds to what the players get. The view is an allowlist, so its schema must name whatever is added. */
  players?(view: PlayerView, session: S, adventure: Adventure): PlayerView;
  /** Brings a new, loaded or rebuilt game in line with the adventure. */
  settle?(session: S, context: Context): S;
  /** The adventure was rebuilt, and the ids in its fields have followed their owners. It comes before `settle`. */
  afterRebuild?(session: S, rebuild: Rebuild, context: Context): Followed<S>;
  /** Follows every act, whichever feature it belongs to. */
  afterAct?(before: S, after: S, action: Action, context: Context): S;
  /** Words for a step of undo whose act has no `about`. */
  describeStep?(before: S, after: S): string | undefined;
  /** Undo or redo is going from one game to another. It gives the game to arrive at. */
  onUndo?(from: S, to: S): S;
  /** Another game is taking this one's place. It gives the game to arrive at. */
  onLoad?(from: S, to: S): S;
}

/** The rules of all the features that an entry point lists. */
export interface CombinedRules {
  features: readonly Rules[];
  acts: Readonly<Record<string, Act>>;
  playSchema: v.ObjectSchema<Fields, undefined>;
  preparationSchema: v.ObjectSchema<Fields, undefined>;
}

type SessionTaker<R> = R extends { acts: Record<string, Act<infer S, never>> } ? (session: S) => void : never;
type DetailsOf<A> = A extends { apply(session: never, details: infer Details, context: never): unknown }
  ? Details
  : never;

/** The fields that these rules know, all together. */
export type SessionOf<R> = SessionTaker<R> extends (session: infer S) => void ? S & Session : never;

/** Any action of any of these rules. */
export type ActionOf<R> = R extends { acts: infer Acts }
  ? { [Type in keyof Acts & string]: { type: Type } & DetailsOf<Acts[Type]> }[keyof Acts & string]
  : never;
