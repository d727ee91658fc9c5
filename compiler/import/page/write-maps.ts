import type { Adventure, GameMap, Point, Polygon } from '../../../runtime/contract/adventure';
import { fromBase64 } from '../../../runtime/contract/base64';
import { isAddedId, MAIN_MAP } from '../../../runtime/contract/ids';
import { areasOf, byId, own } from '../../../runtime/contract/lookup';
import { readPin, splitMapLine, writeMapBlock, type MapBlock } from '../../../runtime/contract/map-block';
import { fileStem } from '../../core/file-name';
import { extensionOf, identify } from '../../project/picture-bytes';
import type { Folder, Job } from '../importer';
import { hasEntries } from './checks';
import type { Prepared } from './read-game';
import type { Workfolder } from './workfolder';

/** A path from the folder's top, as the note that maps are written in must give it. */
const pathFromNote = ({ lastKeyedNote }: Workfolder, path: string) => (lastKeyedNote.includes('/') ? `/${path}` : path);

/** A player map that is missing stays missing, or the players would get the GM's. */
const playerImageOf = ({ image, playerImage }: GameMap) =>
  playerImage === image ? undefined : (playerImage ?? 'missing-player-map.png');

function namesOf(folder: Workfolder, map: GameMap): MapBlock {
  const playerImage = playerImageOf(map);
  return {
    name: map.name,
    image: pathFromNote(folder, map.image ?? ''),
    playerImage: playerImage && pathFromNote(folder, playerImage),
  };
}

/** Pictures with the same bytes go by one path, so an added map is known by the hash in its own. */
const findMap = ({ maps, media }: Adventure, { id, image, name }: GameMap): GameMap | undefined =>
  isAddedId(id)
    ? maps.find((map) => map.name === name && image?.includes(`-${byId(media, map.image)?.hash ?? ''}.`))
    : (maps.find((map) => map.image === image && map.name === name) ?? maps.find((map) => map.image === image));

/** Writes a setting or a block for each of these maps that the folder doesn't lead to. */
export async function nameMaps(folder: Workfolder, maps: GameMap[]): Promise<void> {
  const lost = () => maps.filter((map) => map.image && !findMap(folder.adventure, map));
  const main = byId(lost(), MAIN_MAP);
  if (main) {
    const top = folder.notes[0]?.includes('/') ? '/' : '';
    const playerImage = playerImageOf(main);
    const settings = { map: top + (main.image ?? ''), ...(playerImage && { player_map: top + playerImage }) };
    await folder.attempt([folder.withSettings(settings)]);
  }
  // The setting gives a picture but no name, such as the caption of a map that was guessed.
  const renamed = main && findMap(folder.adventure, main)?.name !== main.name ? [main] : [];
  const blocks = [...new Set([...renamed, ...lost()])].map((map) => writeMapBlock(namesOf(folder, map)));
  if (blocks.length > 0) await folder.attempt([folder.withBlocks(blocks)]);
}

/** Puts each added map's picture in the folder. Its name holds its hash, by which the game knows that its fog holds. */
export function addMapPictures(folder: Workfolder, prep: Prepared, built: GameMap[], doubt: Job['doubt']): GameMap[] {
  return prep.addedMaps
    .filter(({ became }) => !byId(built, became ?? null))
    .flatMap(({ id, name, media }) => {
      const bytes = fromBase64(byId(prep.pictures, media)?.base64 ?? '');
      const kind = identify(bytes);
      if ('unusable' in kind || !kind.hash) {
        doubt(`The picture of “${name}” is not in this page, so that map is not in the folder.`);
        return [];
      }
      const image = `maps/${fileStem(name)}-${kind.hash}.${extensionOf(kind.type)}`;
      folder.files = { ...folder.files, [image]: bytes };
      return { id, name, image, playerImage: image, grid: null, pins: {}, shapes: {} };
    });
}

interface Pin {
  area: string;
  /** Null takes the file's pin away. */
  point: Point | null;
  shapes: Polygon[];
}

/** What the GM has changed on a map. As in the page, the file wins where it has been changed since. */
function changedPins(map: GameMap, prep: Prepared, withInferred: boolean): Pin[] {
  const on = <T extends { map: string }>(list: T[]) => list.filter((one) => one.map === map.id);
  const areas = [...on(prep.pins), ...on(prep.droppedPins), ...on(prep.shapes)].map(({ area }) => area);
  return [...new Set([...areas, ...((withInferred && map.inferredPins) || [])])].map((area) => {
    const holds = (written: Point | Polygon[] | undefined) => (one: { area: string; over: unknown }) =>
      one.area === area && (written === undefined || String(written) === String(one.over));
    const written = own(map.pins, area);
    const shapes = own(map.shapes, area);
    const kept = on(prep.droppedPins).some(holds(written)) ? undefined : written;
    return {
      area,
      point: on(prep.pins).find(holds(kept))?.at ?? kept ?? null,
      shapes: on(prep.shapes).find(holds(shapes))?.polygons ?? shapes ?? [],
    };
  });
}

function withoutPinLines(folder: Workfolder, pins: { key: string; point: Point | undefined }[]): Folder {
  function isReplaced(line: string): boolean {
    const { label, value } = splitMapLine(line);
    const name = label.trim().toLowerCase().split('/').at(-1);
    return pins.some(({ key, point }) => point && name === key && String(readPin(value)?.point) === String(point));
  }
  const notes = folder.notes.map((path): [string, string] => {
    const lines = folder.textOf(path).split('\n');
    return [path, lines.filter((line) => !isReplaced(line)).join('\n')];
  });
  return { ...folder.files, ...Object.fromEntries(notes) };
}

/** Writes a map's pins, shapes, grid and patches. `idOf` gives an area's id in the folder. False if they don't take. */
export async function writeMarks(
  folder: Workfolder,
  map: GameMap,
  prep: Prepared,
  { idOf, withInferred }: { idOf: (area: string) => string; withInferred: boolean },
): Promise<boolean> {
  const pins = changedPins(map, prep, withInferred).flatMap((pin) => {
    const area = byId(areasOf(folder.adventure), idOf(pin.area));
    return area ? { ...pin, area: area.id, label: area.key && !/[/~]/.test(area.id) ? area.key : area.id } : [];
  });
  const grid = prep.grids.find((one) => one.map === map.id);
  const patches = prep.patches.flatMap((one) => (one.map === map.id ? [one.patch] : []));
  if (pins.length + patches.length === 0 && !grid) return true;
  const written = findMap(folder.adventure, map);
  if (!written) return false;
  const placed = pins.flatMap(({ point, ...pin }) => (point ? { ...pin, point } : []));
  const marks = { pins: placed, patches, grid: grid?.size, gridOffset: grid?.offset };
  const replaced = pins.map(({ area }) => ({ key: area.split('/').at(-1) ?? '', point: own(written.pins, area) }));
  const cleared = withoutPinLines(folder, replaced);
  const versions = [{ name: written.name }, namesOf(folder, written)].map((names) =>
    folder.withBlocks([writeMapBlock({ ...names, ...marks })], undefined, cleared),
  );
  return folder.attempt(versions, (after, before) => {
    const now = byId(after.maps, written.id);
    const isPinned = placed.every(({ area, point }) => String(own(now?.pins ?? {}, area)) === String(point));
    const pictures = ({ maps }: Adventure) => JSON.stringify(maps.map((one) => [one.id, one.image, one.playerImage]));
    return isPinned && pictures(after) === pictures(before) && hasEntries(after, before.entries);
  });
}
