import { byId } from '../../contract/lookup';
import { PASTED } from '../../contract/player-view';
import type { Game } from '../../core/game';
import type { Play } from '../../core/session';
import { fromBase64 } from '../../contract/base64';
import { base64Of } from '../../platform/media';
import { holdPasted, isPastedMap, keepPasted, pastedPicture } from '../../platform/pasted';
import { formatsOf, type GameFile, type SavedSession, type StoredGame } from './formats';
import { fileOf } from './browser-storage';

/** A larger handout stays behind, so that the file can still be mailed. */
const LARGEST_PICTURE = 4 * 1024 * 1024;

/** The pictures on the players' screen, and those of the GM's added maps that have not gone into the file. */
export function pastedIn({ play, preparation }: StoredGame): string[] {
  const { screen, frozen } = play.state;
  const maps = preparation.state.addedMaps.filter(({ became }) => !became);
  const ids = [screen.image?.media, frozen?.image?.media, ...maps.map(({ media }) => media)];
  return [...new Set(ids)].flatMap((id) => (id?.startsWith(PASTED) ? id : []));
}

/** The game as it stands, with the pasted pictures that it needs. */
export async function packed(game: Game): Promise<GameFile> {
  const file = fileOf(game);
  for (const id of pastedIn(file)) {
    const picture = await pastedPicture(id);
    if (picture?.type.startsWith('image/') && (picture.size <= LARGEST_PICTURE || isPastedMap(id)))
      file.pictures.push({ id, type: picture.type, base64: await base64Of(picture) });
  }
  return file;
}

/** Takes in the file's pictures. One that it lacks, and this browser too, comes off the screen. */
export async function unpacked(file: GameFile): Promise<GameFile> {
  const { state } = file.play;
  const wanted = pastedIn(file);
  const missing = new Set<string>();
  for (const id of wanted) {
    const carried = byId(file.pictures, id);
    if (carried) {
      holdPasted(file.adventure, new Blob([fromBase64(carried.base64)], { type: carried.type }), id);
      await keepPasted(file.adventure, id, wanted);
    } else if (!(await pastedPicture(id))) missing.add(id);
  }
  const shown = <Shown extends Pick<Play<SavedSession>['screen'], 'image'>>(on: Shown): Shown =>
    on.image && missing.has(on.image.media) ? { ...on, image: null } : on;
  const play = { ...state, screen: shown(state.screen), frozen: state.frozen && shown(state.frozen) };
  return { ...file, play: { ...file.play, state: play } };
}

/** The game in the text, or why it can't be loaded here. */
export function readSession(text: string, game: Game): GameFile | string {
  const { data, fault } = formatsOf(game.rules).session.read(text);
  if (fault)
    return fault === 'newer'
      ? 'was saved by a newer Castellan. Build the adventure again with the newest Castellan, and load it there.'
      : 'is damaged, or is not a session file. Choose a file that “save session” made.';
  if (data.adventure === game.adventure.id) return data;
  return `belongs to another adventure, “${data.title}”. If that is this one under an old title, add “id: ${data.adventure}” to its settings and build it again.`;
}
