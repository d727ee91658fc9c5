import { useContext, useEffect, useState } from 'preact/hooks';
import { plainText } from '../../contract/prose';
import { download } from '../../platform/download';
import type { MediaLibrary } from '../../platform/media';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useApp, useGame } from '../../ui/use-game';
import { loadPicture, MediaContext } from '../../ui/use-picture';
import { keyOf } from '../screen/shown';
import { fileName } from './file-name';
import { flatHandout, flatMap } from './flatten';
import { recapOf, recapPage, without, type Recap } from './recap-page';
import { exportRules } from './rules';
import './recap.css';

/** One at a time, to spare memory. A picture that fails at any step is left out whole. */
async function flatPictures({ sights, maps }: Recap, library: MediaLibrary): Promise<Map<string, string>> {
  const pictures = new Map<string, string>();
  async function add(
    id: string,
    flatten: (picture: HTMLImageElement) => Promise<string | null> | string,
  ): Promise<void> {
    const picture = await loadPicture(library, id);
    const address = picture !== 'failed' && (await flatten(picture));
    if (address) pictures.set(id, address);
  }
  for (const sight of sights) if ('image' in sight) await add(sight.image.media, flatHandout).catch(() => null);
  for (const map of maps) await add(map.id, (picture) => flatMap(picture, map)).catch(() => null);
  return pictures;
}

export function RecapDialog({ close }: { close: () => void }) {
  const { game } = useApp();
  const { adventure, session, act } = useGame(exportRules);
  const library = useContext(MediaContext);
  const [recap] = useState(() => recapOf(game, session, Date.now()));
  const [pictures, setPictures] = useState<Map<string, string> | null>(null);
  useEffect(() => void (library && flatPictures(recap, library).then(setPictures)), [recap, library]);

  const all = [...recap.maps, ...recap.sights];
  function save(): void {
    if (!pictures) return;
    const page = recapPage(without(recap, session.leftOut), pictures);
    download(fileName(adventure, 'recap.html'), new Blob([page], { type: 'text/html' }));
    close();
  }
  const saver = all.length > 0 && (
    <Button strong aria-disabled={!pictures} autofocus onClick={save}>
      download recap
    </Button>
  );
  return (
    <Dialog title="Player recap" onClose={close} closer="close" buttons={saver}>
      <p>
        {all.length > 0
          ? 'One file to send to the players: what their screen has shown, and all that was uncovered on its maps. Untick anything to leave it out.'
          : 'The players have been shown nothing yet. What you send or reveal to them will be gathered here.'}
      </p>
      <div class="recap-list">
        {all.map((seen) => {
          const key = keyOf(seen);
          const picture = pictures?.get(key);
          return (
            <label key={key}>
              <input
                type="checkbox"
                checked={!session.leftOut.includes(key)}
                onChange={({ currentTarget }) => act({ type: 'leaveOut', key, on: !currentTarget.checked })}
              />
              {picture && <img src={picture} alt="" />}
              <span>
                {'text' in seen ? plainText(seen.text) : 'image' in seen ? 'A picture' : 'A map'}
                {pictures && !picture && !('text' in seen) && ' that could not be read, and is left out'}
              </span>
            </label>
          );
        })}
      </div>
    </Dialog>
  );
}
