import { h, type ComponentChild } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import type { PlayerView } from '../session/player-view';
import { usePicture } from '../view/use-picture';
import { Fitted } from './fitted';
import { FoggedMap } from './fogged-map';
import './screen.css';

const words = (text: NonNullable<PlayerView['text']>): ComponentChild[] =>
  text.map((node) => (typeof node === 'string' ? node : h(node.tag, null, ...words(node.children))));

function Handout({ media, credit }: NonNullable<PlayerView['image']>) {
  const picture = usePicture(media);
  return (
    <figure class="screen-handout">
      {typeof picture !== 'string' && <img src={picture.src} alt="A picture from the GM" />}
      {credit && <figcaption>{credit}</figcaption>}
    </figure>
  );
}

function Stage({ view }: { view: PlayerView }) {
  if (view.image) return <Handout {...view.image} />;
  if (view.map) return <FoggedMap map={view.map} />;
  return (
    <Fitted class="screen-card">
      <h1>{view.title}</h1>
      {view.subtitle && <p>{view.subtitle}</p>}
    </Fitted>
  );
}

/** The players' window and the GM's preview are both this, so the preview cannot lie. */
export function Screen({ view }: { view: PlayerView }) {
  const [fault, tryAgain] = useErrorBoundary() as [unknown, () => void];
  useLayoutEffect(() => {
    if (fault) tryAgain();
  }, [view]);
  const layout = !view.text ? 'stage' : view.image || view.map ? 'beside' : 'under';
  return (
    <div class="screen" data-look={view.look} data-theme="dark">
      {!fault && (
        <div class="screen-layout" data-layout={layout}>
          <div class="screen-stage">
            <Stage view={view} />
          </div>
          {view.text && (
            <div class="screen-text">
              <Fitted class="screen-words">{words(view.text)}</Fitted>
            </div>
          )}
        </div>
      )}
    </div>
  );
}
