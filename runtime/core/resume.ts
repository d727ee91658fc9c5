import type { AreaId } from '../contract/ids';
import { contextFor } from './additions';
import { isPlayed } from './new-game';
import { hasSameFrame, showsSameGround } from './rebuild/carry-maps';
import { carryOver, type Outlined } from './rebuild/carry-over';
import { followInTurn, type Followed, type Rebuild } from './rebuild/follow';
import { describeChanges, tellStrayPins } from './rebuild/news';
import type { Outline } from '../contract/outline/schema';
import type { Context } from './rules';
import type { Play, Session } from './session';
import { settle } from './update';

export interface SavedGame<S extends Session = Session> {
  play: Outlined<Play<S>>;
  preparation: Outlined<S['prep']>;
}

export interface Resumed {
  session: Session;
  outlines: Record<keyof SavedGame, Outline>;
  /** What a rebuild has changed since it was saved. */
  news: string;
  /** The part of that which says what was not simply kept, or must be checked. */
  doubts: string[];
  /** What an area or section of the saved game is called now. */
  moveArea: (id: AreaId) => AreaId;
}

function followRebuild(session: Session, rebuild: Rebuild, context: Context): Followed<Session> {
  const features = rebuild.play || rebuild.preparation ? context.rules.features : [];
  return followInTurn(
    { session, doubts: [] },
    features.map(
      (feature) => (next) =>
        feature.afterRebuild?.(next, rebuild, contextFor(next, context)) ?? { session: next, doubts: [] },
    ),
  );
}

/** Fits a saved game to the adventure as it is now, which `now` outlines. */
export function resumeGame(saved: SavedGame, now: Outline, context: Context): Resumed {
  const { rules } = context;
  const play = carryOver(saved.play, rules.playSchema, now, showsSameGround);
  const preparation = carryOver(saved.preparation, rules.preparationSchema, now, hasSameFrame);
  const rebuild = { play: play.changes, preparation: preparation.changes, now };
  const followed = followRebuild({ ...play.state, prep: preparation.state }, rebuild, context);
  const told = isPlayed(play.state, rules) && play.changes;
  const changes = told ? describeChanges(told, now, followed.doubts.length === 0) : [];
  const doubts = [...(told ? tellStrayPins(told) : []), ...followed.doubts];
  return {
    session: settle(followed.session, context),
    outlines: { play: play.outline, preparation: preparation.outline },
    news: [...changes, ...doubts].join('; '),
    doubts,
    moveArea: play.changes?.areas.move ?? ((id) => id),
  };
}

export const savedGame = ({ prep, ...play }: Session, outlines: Resumed['outlines']): SavedGame => ({
  play: { state: play, outline: outlines.play },
  preparation: { state: prep, outline: outlines.preparation },
});
