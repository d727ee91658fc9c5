import { isWaiting, waitingId, type AreaId, type MapId, type PictureId } from '../../contract/ids';
import { Matching } from './matching';
import { present, type OutlinedMap } from '../../contract/outline/schema';
import { hashText } from '../../contract/outline/sketch';

/** A map's ground, as the players get it. The GM's picture lends it its proportions. */
const groundOf = ({ playerImage, size: [width, height] }: OutlinedMap) =>
  hashText(`${playerImage?.hash} ${(height / width).toFixed(3)}`);

/** Whether marks that were made on one map hold on the other. */
export type MarksHold = (old: OutlinedMap, now: OutlinedMap) => boolean;

/** For play: a picture that differs by one pixel may have a secret there. */
export const showsSameGround: MarksHold = (old, now) => groundOf(old) === groundOf(now);

/** For preparation, which shows nothing by itself: a picture that is touched up keeps its pins and shapes. */
export const hasSameFrame: MarksHold = (old, now) =>
  showsSameGround(old, now) || (old.image !== null && now.image !== null && String(old.size) === String(now.size));

interface MapChange {
  /** As it was, but for its ids. Where its marks don't hold on `now`, its id is the one that they wait under. */
  old: OutlinedMap;
  /** Undefined where it has gone. */
  now: OutlinedMap | undefined;
  /** Where its picture has changed or gone: what is kept under this id comes back with that picture. */
  keptUnder?: MapId;
}

export interface CarriedMaps {
  move: (id: MapId) => MapId;
  movePicture: (path: PictureId) => PictureId;
  changes: MapChange[];
  /** For the outline that is saved next. */
  maps: OutlinedMap[];
}

const bytesOf = ({ image, playerImage }: OutlinedMap) =>
  !!(image ?? playerImage) && `${image?.hash} ${playerImage?.hash}`;

/** Ways to know a map again, the surest first. Its picture counts for more than its name or its place. */
const LIKENESSES: ((map: OutlinedMap) => string | false)[] = [
  (map) => `${bytesOf(map)} ${map.name}`,
  (map) => `${bytesOf(map)} ${String(map.pins.map(({ at }) => at))}`,
  bytesOf,
  ({ image }) => image?.hash ?? false,
  ({ playerImage }) => playerImage?.hash ?? false,
  ({ image, name }) => `${image?.path} ${name}`,
  ({ image }) => image?.path ?? false,
  ({ name }) => name,
  ({ id }) => id,
  ({ pins }) => pins.length > 0 && JSON.stringify(pins.map(({ area }) => area).sort()),
];

/** `held` are the ids of maps and pictures that the save has anything about. */
export function carryMaps(
  before: OutlinedMap[],
  after: OutlinedMap[],
  options: { marksHold: MarksHold; moveArea: (id: AreaId) => AreaId; held: Set<string> },
): CarriedMaps {
  const { marksHold, moveArea, held } = options;
  const olds = before.map((map) => ({ ...map, pins: map.pins.map((pin) => ({ ...pin, area: moveArea(pin.area) })) }));
  const matching = new Matching(present(olds), after);
  for (const likeness of LIKENESSES) matching.forEachKey(likeness, matching.pairIfAlone);
  const unchanged = new Set([...matching.pairs].flatMap(([old, now]) => (showsSameGround(old, now) ? now : [])));
  const arrived = after.filter((now) => !unchanged.has(now));
  const returned = new Matching(
    olds.filter(({ gone }) => gone),
    arrived,
  );
  returned.forEachKey((map) => `${groundOf(map)} ${map.name}`, returned.pairIfAlone);
  returned.forEachKey(groundOf, returned.pairIfAlone);

  const moves = new Map<string, string>();
  const pictures = new Map<string, string>();
  const taken = new Set(olds.map(({ id }) => id));
  const changes: MapChange[] = [];
  const gone: OutlinedMap[] = [];
  for (const old of olds) {
    const now = matching.pairs.get(old) ?? returned.pairs.get(old);
    // Named after the ground, so that play and preparation wait under one id.
    const spare = old.gone ? old.id : waitingId(`${old.id} ${groundOf(old)}`, (one) => taken.has(one));
    const id = now && marksHold(old, now) ? now.id : spare;
    const isSame = now !== undefined && showsSameGround(old, now);
    moves.set(old.id, id);
    let { playerImage } = old;
    if (playerImage) {
      const { path, hash } = playerImage;
      const same = after.find((map) => showsSameGround(old, map))?.playerImage?.path;
      playerImage = { hash, path: same ?? (isWaiting(path) ? path : waitingId(`${path} ${groundOf(old)}`)) };
      pictures.set(path, playerImage.path);
    }
    if (!old.gone || now) changes.push({ old: { ...old, id }, now, ...(!isSame && { keptUnder: spare }) });
    const isHeld = held.has(old.id) || held.has(old.playerImage?.path ?? old.id);
    if (!isSame && isHeld) gone.push({ ...old, id: spare, playerImage, gone: true });
  }
  return {
    move: (id) => moves.get(id) ?? id,
    movePicture: (path) => pictures.get(path) ?? path,
    changes,
    maps: [...after, ...gone],
  };
}
