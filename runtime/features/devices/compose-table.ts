import { TABLE_LIMITS, type Seat, type SharedTable, type TiledMap } from '../../contract/device-messages';
import { mediaIn, type PlayerView } from '../../contract/player-view';
import type { AppOf } from '../../ui/app';
import { isHandout } from '../screen/player-view';
import { keyOf } from '../screen/shown';
import { playerRolls, type deviceRules } from './rules';
import { mapOnShow } from './seats';
import type { SharedFile } from './shared-file';
import type { SharedMedia } from './shared-media';

const HANDOUTS_KEPT = 40;

interface Parts {
  view: PlayerView;
  tiled: { map: TiledMap; files: SharedFile[] } | null;
  seats: Seat[];
  media: SharedMedia;
  invitation: string | null;
}

/** As many as the server has room for, the first first. */
function withinRoom(files: SharedFile[]): SharedFile[] {
  let total = 0;
  const distinct = new Map(files.map((file) => [file.id, file]));
  return [...distinct.values()].filter(({ message }) => (total += message.length) <= TABLE_LIMITS.heldBytes);
}

/** All that the devices are told, and the files that go with it. */
export function composeTable({ game, players }: AppOf<typeof deviceRules>, parts: Parts) {
  const { tiled, seats, media, invitation } = parts;
  // What stands behind a video or a picture is not yet the players' to see.
  const view = { ...parts.view, map: mapOnShow(parts.view), image: parts.view.clip?.isVideo ? null : parts.view.image };
  const session = game.session.value;
  // As in the recap: not what a rebuild has made secret, nor what the GM has left out.
  const handouts = session.sights
    .filter((sight) => 'text' in sight || isHandout(game.adventure, sight.image.media))
    .filter((sight) => !session.leftOut.includes(keyOf(sight)))
    .slice(-HANDOUTS_KEPT)
    .reverse()
    .map((sight) => ('text' in sight ? { text: sight.text } : { image: sight.image }));
  const named = [
    ...mediaIn(view).filter((id) => id !== view.map?.media),
    ...handouts.flatMap(({ image }) => image?.media ?? []),
  ];
  const shared = new Map(named.map((id) => [id, media.get(id)]));
  const files = withinRoom([...(tiled?.files ?? []), ...[...shared.values()].filter((file) => file !== null)]);

  // Wherever the view names a file, its hash takes the name's place.
  const withoutNames = (_: string, value: unknown) =>
    typeof value === 'string' && shared.has(value) ? (shared.get(value)?.id ?? '') : value;
  const shown = { view: { ...view, map: tiled?.map ?? null }, handouts };
  const table: SharedTable = {
    ...(JSON.parse(JSON.stringify(shown, withoutNames)) as typeof shown),
    ping: players.cues.value.ping,
    characters: session.characters.map(({ id, name }) => ({
      id,
      name,
      isTaken: seats.some(({ character }) => character.id === id),
    })),
    rolls: playerRolls(session),
    invitation,
    files: files.map(({ id }) => id),
  };
  return { table, files };
}
