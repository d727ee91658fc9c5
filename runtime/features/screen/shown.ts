import type { PlayerView } from '../../contract/player-view';
import type { Setting } from '../../core/compose-view';
import type { Action, Context } from '../../core/rules';
import { upsert } from '../../core/upsert';
import { mapRules } from '../map/rules';
import { playerView } from './player-view';
import type { ScreenSession, SeenMap, Sight } from './state';

export const keyOf = (seen: Sight | SeenMap): string =>
  'text' in seen ? JSON.stringify(seen.text) : 'image' in seen ? seen.image.media : seen.id;

const viewOf = (setting: Setting, session: ScreenSession) => playerView(setting, session, setting.adventure.look);

/** A picture or a video stands in front of the map. */
function mapOnStage({ map, image, clip }: PlayerView): SeenMap | null {
  if (!map || image || clip?.isVideo) return null;
  const { media, fog, patches, insets, ink } = map;
  return { id: media, fog, patches, ...(insets && { insets }), ...(ink && { ink }) };
}

function withSights(sights: Sight[], { text, image, clip }: PlayerView, at: number): Sight[] {
  const now = [...(image && !clip?.isVideo ? [{ at, image }] : []), ...(text?.length ? [{ at, text }] : [])];
  const fresh = now.filter((sight) => !sights.map(keyOf).includes(keyOf(sight)));
  return fresh.length > 0 ? [...sights, ...fresh] : sights;
}

const STAGE_FIELDS = ['screen', 'frozen', 'fog', 'shownMap'] as const;

/** Follows every act. It reads only the players' view, so nothing sent behind a frozen or blank screen counts. */
export function recordShown(
  before: ScreenSession,
  after: ScreenSession,
  { type }: Action,
  context: Context,
): ScreenSession {
  if (STAGE_FIELDS.every((field) => before[field] === after[field])) return after;
  const view = viewOf(context, after);
  const left = mapOnStage(viewOf(context, before));
  const staged = mapOnStage(view);
  // A room that is covered again leaves the recap, even if it was the only one on its map.
  const isTakenBack = type === ('toggleShown' satisfies keyof typeof mapRules.acts) && !staged;
  const maps = left && !isTakenBack ? upsert(after.seenMaps, left) : after.seenMaps;
  const seenMaps = maps.filter(({ id }) => id !== staged?.id);
  return { ...after, sights: withSights(after.sights, view, context.now), seenMaps };
}

/** All that the players have seen, with what is on their screen now. */
export function seenSoFar(setting: Setting, session: ScreenSession, now: number): { sights: Sight[]; maps: SeenMap[] } {
  const view = viewOf(setting, session);
  const staged = mapOnStage(view);
  return {
    sights: withSights(session.sights, view, now),
    maps: staged ? upsert(session.seenMaps, staged) : session.seenMaps,
  };
}
