import * as v from 'valibot';
import { LOOKS, type Adventure, type Look } from '../contract/adventure';
import { byId } from '../contract/lookup';
import { fogOn } from './fog';
import { ground, mapAspect } from './ground';
import { finite } from './schema';
import { handout, playerText } from './screen';
import type { Session } from './session';

const mapView = v.object({
  media: v.string(),
  aspect: finite,
  fog: v.array(v.object({ cover: v.boolean(), ground })),
});

/** An allowlist: what is not named here cannot reach the players' window. */
export const playerViewSchema = v.object({
  title: v.string(),
  subtitle: v.string(),
  look: v.picklist(LOOKS),
  map: v.nullable(mapView),
  image: v.nullable(handout),
  text: v.nullable(playerText),
});

export type PlayerView = v.InferOutput<typeof playerViewSchema>;
export type MapView = v.InferOutput<typeof mapView>;

export function titleCard({ title, subtitle }: Adventure, look: Look): PlayerView {
  return { title, subtitle, look, map: null, image: null, text: null };
}

function revealedMap(adventure: Adventure, session: Session): MapView | null {
  const map = byId(adventure.maps, session.screen.map);
  if (!map?.playerImage) return null;
  const fog = fogOn(session, map.id).map(({ cover, ground }) => ({ cover, ground }));
  return fog.some((mark) => !mark.cover) ? { media: map.playerImage, aspect: mapAspect(adventure, map), fog } : null;
}

/** A rebuild may have removed the picture, or made it a map. */
function canHandOut(adventure: Adventure, media: string): boolean {
  return (
    !!byId(adventure.media, media) && !adventure.maps.some((map) => map.image === media || map.playerImage === media)
  );
}

export function playerView(adventure: Adventure, session: Session, look: Look): PlayerView {
  const { image, text } = session.screen;
  return {
    ...titleCard(adventure, look),
    map: revealedMap(adventure, session),
    image: image && canHandOut(adventure, image.media) ? image : null,
    text,
  };
}

/** The only pictures that the players' window is ever given. */
export const mediaIn = (view: PlayerView): string[] => [view.map, view.image].flatMap((shown) => shown?.media ?? []);
