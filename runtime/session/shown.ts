import * as v from 'valibot';
import type { Adventure } from '../contract/adventure';
import { put, type Context } from './act';
import { ground } from './ground';
import { patch } from './patches';
import { playerView, type PlayerView } from './player-view';
import { finite, listOf } from './schema';
import { handout, playerText } from './screen';
import type { Session } from './session';

const sight = v.union([v.object({ at: finite, text: playerText }), v.object({ at: finite, image: handout })]);
/** `id` is the players' picture of the map. */
const seenMap = v.object({
  id: v.string(),
  fog: v.array(v.object({ cover: v.boolean(), ground })),
  patches: v.array(patch),
});

export type Sight = v.InferOutput<typeof sight>;
export type SeenMap = v.InferOutput<typeof seenMap>;

export const shownFields = {
  /** The words and pictures that reached the players' screen, in order, each once. */
  sights: listOf(sight),
  /** Each map as it was when it left their screen. The one on it now is not kept twice. */
  seenMaps: listOf(seenMap),
};

const viewOf = (adventure: Adventure, session: Session) => playerView(adventure, session, adventure.look);

/** A picture or a video stands in front of the map. */
function mapOnStage({ map, image, clip }: PlayerView): SeenMap | null {
  return map && !image && !clip?.isVideo ? { id: map.media, fog: map.fog, patches: map.patches } : null;
}

function withSights(sights: Sight[], { text, image, clip }: PlayerView, at: number): Sight[] {
  const words = JSON.stringify(text);
  const isNewText = text?.length && !sights.some((old) => 'text' in old && JSON.stringify(old.text) === words);
  const isNewImage = !clip?.isVideo && !sights.some((old) => 'image' in old && old.image.media === image?.media);
  const fresh = [...(image && isNewImage ? [{ at, image }] : []), ...(isNewText ? [{ at, text }] : [])];
  return fresh.length > 0 ? [...sights, ...fresh] : sights;
}

/** Follows every act. It reads only the players' view, so nothing sent behind a frozen or blank screen counts. */
export function recordShown(before: Session, after: Session, { adventure, now }: Context): Session {
  if (before.screen === after.screen && before.frozen === after.frozen && before.fog === after.fog) return after;
  const view = viewOf(adventure, after);
  const [left, staged] = [mapOnStage(viewOf(adventure, before)), mapOnStage(view)];
  const maps = left ? put(after.seenMaps, left) : after.seenMaps;
  const seenMaps = maps.filter(({ id }) => id !== staged?.id);
  return { ...after, sights: withSights(after.sights, view, now), seenMaps };
}

/** All that the players have seen, with what is on their screen now. */
export function seenSoFar(adventure: Adventure, session: Session, now: number): { sights: Sight[]; maps: SeenMap[] } {
  const view = viewOf(adventure, session);
  const staged = mapOnStage(view);
  return {
    sights: withSights(session.sights, view, now),
    maps: staged ? put(session.seenMaps, staged) : session.seenMaps,
  };
}
