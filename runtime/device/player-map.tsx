import { useEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../contract/adventure';
import type { TiledMap } from '../contract/device-messages';
import { byId } from '../contract/lookup';
import { ARROWS } from '../geometry/arrows';
import { Watched } from '../core/watched';
import { tokensIn } from '../features/map/tokens';
import { MapStage, type MapProps } from '../features/screen/display/map-stage';
import { useSize } from '../ui/use-size';
import { useWatched } from '../ui/use-watched';
import { boxOf, gmVantage, moved, pointAt, type Vantage } from './own-camera';
import { useFeed } from './table-feed';
import { useTiledGround } from './tiled-ground';
import { useTouches } from './use-touches';

/** What the next tap on the map does. */
export const tapping = new Watched<'ping' | 'move' | null>(null);
/** Null while the player goes by the GM's framing. */
export const looking = new Watched<(Vantage & { sheet: string }) | null>(null);

/** A dropped token waits this long for the GM's answer before it goes back. */
const ANSWER_MS = 1500;
/** In percent, on a map with no grid. */
const USUAL_STEP = 2;

export function DisplayMap(props: MapProps<TiledMap>) {
  return <MapStage {...props} paint={useTiledGround(props.map)} />;
}

function withTokenAt(map: TiledMap, id: string | null, at: Point): TiledMap {
  const tokens = tokensIn(map);
  return {
    ...map,
    markers: map.markers.map((marker, i) => (tokens[i]?.id === id ? { ...marker, at } : marker)),
    tokens: map.tokens?.map((token) => (token.id === id ? { ...token, at } : token)),
  };
}

export function PlayerMap({ map, ...rest }: MapProps<TiledMap>) {
  const feed = useFeed();
  const token = useWatched(feed.heard).seat?.token ?? null;
  const own = byId(tokensIn(map), token);
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const [held, hold] = useState<{ at: Point; isDropped: boolean } | null>(null);
  const tool = useWatched(tapping);
  useWatched(looking);
  const vantage = () => (looking.value?.sheet === map.sheet ? looking.value : gmVantage(map, size));

  useEffect(() => hold(null), [String(own?.at), useWatched(feed.refusal)]);
  useEffect(() => {
    const timer = held?.isDropped ? setTimeout(() => hold(null), ANSWER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [held]);

  function askToMove(at: Point): void {
    if (token) feed.line.send({ type: 'move', token, at });
  }
  function step(event: KeyboardEvent): void {
    const way = ARROWS[event.key];
    const [across, down] = map.grid?.step ?? [USUAL_STEP, USUAL_STEP / map.aspect];
    if (way && own && !event.repeat) askToMove([own.at[0] + way[0] * across, own.at[1] + way[1] * down]);
  }
  const listeners = useTouches({
    tap(pixel, isOnToken) {
      const at = pointAt(vantage(), map.aspect, pixel);
      if (tool === 'ping') feed.line.send({ type: 'ping', at });
      if (tool === 'move' && !isOnToken) askToMove(at);
      tapping.value = isOnToken && !tool ? 'move' : null;
    },
    move: (from, to, zoom) => (looking.value = { ...moved(vantage(), map, size, from, to, zoom), sheet: map.sheet }),
    drag(pixel, isDropped) {
      const at = pixel && pointAt(vantage(), map.aspect, pixel);
      hold(at && { at, isDropped });
      if (at && isDropped) askToMove(at);
    },
  });

  const shown = held ? withTokenAt(map, token, held.at) : map;
  return (
    <div ref={surface} class="device-map" {...listeners}>
      <MapStage
        {...rest}
        map={size.width ? { ...shown, box: boxOf(vantage(), map.aspect, size) } : shown}
        paint={useTiledGround(map)}
        controls={({ id }) => (id === token ? { 'aria-pressed': tool === 'move', onKeyDown: step } : undefined)}
      />
    </div>
  );
}
