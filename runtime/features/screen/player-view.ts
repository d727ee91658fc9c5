import type { Adventure, Look } from '../../contract/adventure';
import { byId } from '../../contract/lookup';
import { PASTED, titleCard, type PlayerView } from '../../contract/player-view';
import { composeView, type Setting } from '../../core/compose-view';
import type { ScreenSession } from './state';

/** A rebuild may have removed a file, or made it a map. */
export const isHandout = ({ maps, media }: Adventure, id: string): boolean =>
  (id.startsWith(PASTED) || !!byId(media, id)) && !maps.some((map) => map.image === id || map.playerImage === id);

/** A rebuild may also have given the players a map of their own. */
function stillAllowed(adventure: Adventure, view: PlayerView): PlayerView {
  const map = adventure.maps.some(({ playerImage }) => playerImage === view.map?.media) ? view.map : null;
  const tokens = map?.tokens?.map((token) =>
    token.portrait === null || isHandout(adventure, token.portrait) ? token : { ...token, portrait: null },
  );
  return {
    ...view,
    map: map && tokens ? { ...map, tokens } : map,
    image: view.image && isHandout(adventure, view.image.media) ? view.image : null,
    clip: view.clip && isHandout(adventure, view.clip.media) ? view.clip : null,
  };
}

/** What the players will see once the screen is neither frozen nor blank. */
export function waitingView(setting: Setting, session: ScreenSession, look: Look): PlayerView {
  return stillAllowed(setting.adventure, composeView(setting, session, look));
}

export function playerView(setting: Setting, session: ScreenSession, look: Look): PlayerView {
  const { adventure } = setting;
  const { frozen, screen } = session;
  const view = frozen ? stillAllowed(adventure, { ...frozen, look }) : waitingView(setting, session, look);
  return screen.blank ? { ...titleCard(adventure, look), clip: view.clip, blank: true } : view;
}
