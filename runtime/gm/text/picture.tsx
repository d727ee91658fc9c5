import { byId } from '../../contract/lookup';
import type { ImageNode } from '../../contract/prose';
import { usePicture } from '../../view/use-picture';
import { useGame } from '../desk';
import './picture.css';

/** Made of spans, since Markdown puts a picture inside a paragraph. */
export function Picture({ image }: { image: ImageNode }) {
  const { adventure, session, act } = useGame();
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
        {picture !== 'failed' && !image.isMap && (
          <span class="to-players">
            {session.screen.image?.media === image.media && <span class="on-screen">on their screen</span>}
            <button class="button" onClick={() => act({ type: 'sendImage', image })}>
              to players
            </button>
          </span>
        )}
      </span>
    </span>
  );
}
