import { useContext, useEffect, useState } from 'preact/hooks';
import { download } from '../../platform/download';
import type { MediaLibrary } from '../../platform/media';
import { recapOf, recapPage, type Recap } from '../../session/recap';
import { loadPicture, MediaContext } from '../../view/use-picture';
import { useDesk } from '../desk';
import { Dialog } from '../parts/dialog';
import { fileName } from './file-name';
import { flatHandout, flatMap } from './flatten';
import './recap.css';

/** One at a time, to spare memory. A picture that fails at any step is left out whole. */
async function flatPictures({ sights, maps }: Recap, library: MediaLibrary): Promise<Map<string, string>> {
  const pictures = new Map<string, string>();
  async function add(id: string, flatten: (picture: HTMLImageElement) => string | null): Promise<void> {
    const picture = await loadPicture(library, id);
    const address = picture !== 'failed' && flatten(picture);
    if (address) pictures.set(id, address);
  }
  for (const sight of sights) if ('image' in sight) await add(sight.image.media, flatHandout).catch(() => null);
  for (const map of maps) await add(map.id, (picture) => flatMap(picture, map)).catch(() => null);
  return pictures;
}

const counted = (count: number, thing: string) => (count > 0 ? `${count} ${thing}${count > 1 ? 's' : ''}` : []);

export function RecapDialog({ close }: { close: () => void }) {
  const { adventure, session } = useDesk().game;
  const library = useContext(MediaContext);
  const [recap] = useState(() => recapOf(adventure, session.value, Date.now()));
  const [pictures, setPictures] = useState<Map<string, string> | null>(null);
  useEffect(() => void (library && flatPictures(recap, library).then(setPictures)), [recap, library]);

  const images = recap.sights.filter((sight) => 'image' in sight).length;
  const held = [
    counted(recap.sights.length - images, 'passage'),
    counted(images, 'picture'),
    counted(recap.maps.length, 'map'),
  ].flat();
  const missing = pictures ? images + recap.maps.length - pictures.size : 0;
  function save(): void {
    if (!pictures) return;
    download(fileName(adventure, 'recap.html'), new Blob([recapPage(recap, pictures)], { type: 'text/html' }));
    close();
  }
  return (
    <Dialog title="Player recap" onClose={close}>
      <p>
        {held.length > 0
          ? `One file to send to the players, with only what their screen has shown: ${new Intl.ListFormat('en').format(held)}.`
          : 'The players have been shown nothing yet. What you send or reveal to them will be gathered here.'}
      </p>
      {held.length > 0 && images + recap.maps.length > 0 && (
        <div class="recap-pictures">
          {[...(pictures ?? [])].map(([id, address]) => (
            <img key={id} src={address} alt="As the recap has it" />
          ))}
        </div>
      )}
      {missing > 0 && <p role="alert">{counted(missing, 'picture')} could not be read, and will be left out.</p>}
      <div class="row dialog-buttons">
        {held.length > 0 && (
          <button class="button strong" aria-disabled={!pictures} onClick={save}>
            download recap
          </button>
        )}
        <button class="button" onClick={close}>
          close
        </button>
      </div>
    </Dialog>
  );
}
