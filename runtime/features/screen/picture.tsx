import { clipKind } from '../../contract/clips';
import { byId } from '../../contract/lookup';
import type { ImageNode } from '../../contract/prose';
import { useApp } from '../../ui/use-game';
import { usePicture } from '../../ui/use-picture';
import { ClipInText } from './clip';

import { screenRules } from './rules';
import { ToPlayers } from './to-players';
import './picture.css';

function SendImage({ image, words }: { image: ImageNode; words?: string }) {
  const { act } = useApp(screenRules).game;
  return (
    <ToPlayers
      isIn={(shown) => [shown.image?.media, shown.clip?.media].includes(image.media ?? '')}
      words={words}
      onClick={() => act({ type: 'sendImage', image })}
    />
  );
}

function Still({ image }: { image: ImageNode }) {
  const { adventure } = useApp(screenRules).game;
  const picture = usePicture(image.media);
  const { width, height } = byId(adventure.media, image.media) ?? {};
  return (
    <span class="picture">
      {picture === 'failed' ? (
        <span class="picture-missing">
          {image.alt && <em>{image.alt}</em>} <span class="hint">No picture: {image.source}</span>
        </span>
      ) : (
        <img
          src={picture === 'loading' ? undefined : picture.src}
          alt={image.alt}
          width={width ?? undefined}
          height={height ?? undefined}
        />
      )}
      <span class="picture-caption">
        <span class="hint grow">{image.credit}</span>
        {picture !== 'failed' && !image.isMap && <SendImage image={image} />}
      </span>
    </span>
  );
}

/** A picture, a sound or a video. Made of spans, since Markdown puts it inside a paragraph. */
export function Picture({ image }: { image: ImageNode }) {
  const kind = clipKind(byId(useApp().game.adventure.media, image.media));
  if (!kind || !image.media) return <Still image={image} />;
  return (
    <span class="picture clip">
      <ClipInText media={image.media} name={image.alt || image.source} isVideo={kind === 'video'} />
      {image.credit && <span class="hint">{image.credit}</span>}
      <SendImage image={image} words="sent" />
    </span>
  );
}
