import type { Device, Seat } from '../../contract/device-messages';
import { characterId } from '../../contract/ids';
import { byId } from '../../contract/lookup';
import type { MapView, PlayerView } from '../../contract/player-view';
import { actingPlace } from '../fight/order';
import { markerId } from '../tokens/state';
import type { DeviceSession } from './rules';

/** A picture or a video stands in front of the map. */
export const mapOnShow = ({ map, image, clip }: PlayerView): MapView | null => (image || clip?.isVideo ? null : map);

/** The character's token, or else a marker with its name, if the players can see it and the GM lets it be moved now. */
function movableToken(who: Seat['character'], session: DeviceSession, view: PlayerView): string | null {
  const map = mapOnShow(view);
  const creature = characterId(who);
  const isTheirTurn = !!byId(actingPlace(session)?.fighters ?? [], creature);
  const isAllowed = session.playersMove === 'always' || (session.playersMove === 'turn' && isTheirTurn);
  if (!map || session.frozen || !isAllowed) return null;
  const token = session.tokens.find((one) => one.creature === creature && byId(map.tokens ?? [], one.id));
  return token?.id ?? (map.markers.some(({ label }) => label === who.name) ? markerId(who.name) : null);
}

/** By device. A character goes to the first device that chose it, for as long as that one is connected. */
export function seatsOf(devices: Device[], session: DeviceSession, view: PlayerView): Map<string, Seat> {
  const seats = new Map<string, Seat>();
  for (const { id, wants } of devices) {
    const exists = session.characters.some((who) => who.id === wants?.id && who.name === wants.name);
    const isTaken = [...seats.values()].some(({ character }) => character.id === wants?.id);
    if (wants && exists && !isTaken) seats.set(id, { character: wants, token: movableToken(wants, session, view) });
  }
  return seats;
}
