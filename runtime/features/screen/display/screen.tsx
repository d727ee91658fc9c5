import { h, type ComponentChild, type ComponentType } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import type { Cues } from '../../../contract/player-messages';
import type { PlayerView, StagedMap } from '../../../contract/player-view';
import { usePicture } from '../../../ui/use-picture';
import { Board } from './board';
import { PlayingClip, type Tell } from './clip';
import { Fitted } from './fitted';
import type { MapProps } from './map-stage';
import './screen.css';

/** Until a display is measured, it is taken to be as CSS supposes. */
export const CSS_INCH = 96;

export const words = (text: NonNullable<PlayerView['text']>): ComponentChild[] =>
  text.map((node) => (typeof node === 'string' ? node : h(node.tag, null, ...words(node.children))));

type ViewWith<Map> = Omit<PlayerView, 'map'> & { map: Map | null };

interface Props<Map> {
  view: ViewWith<Map>;
  cues: Cues;
  /** A window of the GM's browser paints the map itself, and another device is sent it in tiles. */
  DrawMap: ComponentType<MapProps<Map>>;
  tell?: Tell;
}

export function Handout({ media, credit }: NonNullable<PlayerView['image']>) {
  const picture = usePicture(media);
  return (
    <figure class="screen-handout">
      {typeof picture !== 'string' && <img src={picture.src} alt="A picture from the GM" />}
      {credit && <figcaption>{credit}</figcaption>}
    </figure>
  );
}

function Stage<Map>({ view, cues, DrawMap }: Props<Map>) {
  if (view.image) return <Handout {...view.image} />;
  if (view.map) return <DrawMap map={view.map} inch={cues.inch ?? CSS_INCH} ping={cues.ping} />;
  return (
    <Fitted class="screen-card">
      <h1>{view.title}</h1>
      {view.subtitle && <p>{view.subtitle}</p>}
    </Fitted>
  );
}

function layoutOf({ text, image, map, clip }: ViewWith<StagedMap>): string {
  if (!text) return 'stage';
  if (image || clip?.isVideo) return 'beside';
  // A map that miniatures stand on must not move to make room.
  return !map ? 'under' : map.squares ? 'over' : 'beside';
}

/** The players' window, their devices and the GM's preview are all this, so the preview cannot lie. */
export function Screen<Map extends StagedMap>({ view, cues, DrawMap, tell }: Props<Map>) {
  const [fault, tryAgain] = useErrorBoundary() as [unknown, () => void];
  useLayoutEffect(() => {
    if (fault) tryAgain();
  }, [view]);
  const { clip, blank } = view;
  const inch = cues.inch ?? CSS_INCH;
  return (
    <div class="screen" data-look={view.look} data-theme="dark" data-still={!!view.map?.squares && !view.image}>
      {!fault && (
        <div class="screen-layout" data-layout={layoutOf(view)}>
          <div class="screen-stage">
            {!blank && !clip?.isVideo && <Stage view={view} cues={cues} DrawMap={DrawMap} />}
            {clip && (tell || clip.isVideo) && (
              <PlayingClip key={clip.started} clip={clip} hidden={blank || !clip.isVideo} tell={tell} />
            )}
          </div>
          {view.text && (
            <div class="screen-text">
              <Fitted class="screen-words">{words(view.text)}</Fitted>
            </div>
          )}
        </div>
      )}
      {!fault && view.board && <Board {...view.board} />}
      {cues.ruler && !blank && <div class="screen-ruler" style={{ '--inch': `${inch}px` }} />}
    </div>
  );
}
