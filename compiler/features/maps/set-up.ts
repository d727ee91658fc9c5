// Gives each map what its picture tells: pins from the printed keys, and the rooms round the pins.
import type { GameMap, Patch, Point } from '../../../runtime/contract/adventure';
import { compareNaturally } from '../../core/names';
import type { Directory } from '../../outline/directory';
import type { AreaDraft } from '../../outline/outline';
import type { Picture } from '../../project/project';
import type { LinkScope } from '../feature';
import { withFixes } from './fixes';
import { coverKeys, LEAST_EVIDENCE, readKeys, type KeyReading, type ReadKey } from './keys/read-keys';
import type { PictureTools } from '../../project/picture-tools';
import { tenths } from './label-pins';
import type { MapDraft } from './read';
import { readDoorMarks, withExposedMarks, withSecretMarks } from './secret-marks';
import { hasPlainGround } from './thumbnail';
import { withTracedRooms } from './trace';

export interface LinkedMap {
  map: GameMap;
  draft: MapDraft;
  picture: Picture | undefined;
}

/** In percent. */
const AT_PIN = 5;
const SAME_HEIGHT = Math.log(1.6);
const SYMBOLS_SHOW =
  'The players see this picture, and only secrets that are marked with a letter hide themselves: patch any other, such as a pit.';
const NO_KEYS: KeyReading = { keys: new Map(), evidence: 0, isWriting: false };

/**
 * In a book of several dungeons, a map that stands among one's rooms shows those, and the rooms that its keys run on to.
 * A key that its own dungeon lacks must not be pinned to another's room.
 */
function sameDungeon(level: MapDraft['level'], { runs }: Directory): (area: AreaDraft) => boolean {
  const chapter = level?.kind === 'area' ? level.under : level;
  const own = chapter && runs.flat().find(({ under, key }) => key && under === chapter);
  const run = runs.find((one) => own && one.includes(own));
  if (!own || !run || runs.length < 2) return () => true;
  return (area) =>
    area.under === chapter || (run.includes(area) && area.line > own.line === compareNaturally(area.key, own.key) > 0);
}

/** For each map, the areas that its keys could mean. Only where levels repeat keys is that not all of them. */
function areasOn(linked: readonly LinkedMap[], directory: Directory): AreaDraft[][] {
  const { areas, runs } = directory;
  const byLevel = linked.map(({ draft }) => {
    const level = draft.level ?? draft.pins[0]?.area ?? null;
    return areas.filter((area) => area.key && directory.area(area.key, level) === area);
  });
  // Maps that all stand at the front are in the order of the levels.
  const areAlike = byLevel.every(
    (some) => String(some.map(({ id }) => id)) === String(byLevel[0]?.map(({ id }) => id)),
  );
  return runs.length > 1 && runs.length === linked.length && areAlike
    ? runs
    : byLevel.map((some, i) => some.filter(sameDungeon(linked[i]?.draft.level, directory)));
}

async function read(
  { map, picture }: LinkedMap,
  areas: readonly AreaDraft[],
  pinned: ReadonlySet<string>,
  tools: PictureTools,
): Promise<KeyReading> {
  // An SVG whose labels are text has given them already.
  if (!picture || map.printedKeys) return NO_KEYS;
  const pins = Object.values(map.pins);
  const lacksPins = areas.some(({ id }) => !pinned.has(id));
  if (!lacksPins && (pins.length === 0 || map.playerImage !== map.image)) return NO_KEYS;
  const reading = await readKeys(picture, areas, tools, lacksPins ? undefined : pins);
  if (reading.evidence >= LEAST_EVIDENCE) return reading;
  // Too few to trust, but a key at its own pin is no chance.
  const isAtPin = ([{ id }, { boxes }]: [AreaDraft, ReadKey]) => {
    const [x, y] = map.pins[id] ?? [NaN, NaN];
    return boxes.map(middleOf).some(([across, down]) => Math.hypot(across - x, down - y) < AT_PIN);
  };
  return { ...reading, letters: [], keys: new Map([...reading.keys].filter(isAtPin)) };
}

/** A small floor has too few keys to vouch for each other. It is believed if they are the missing ones, printed like another floor's. */
async function readLikeOthers(
  picture: Picture,
  missing: readonly AreaDraft[],
  others: readonly KeyReading[],
  tools: PictureTools,
): Promise<KeyReading> {
  const looks = others.flatMap(({ evidence, look }) => (look && evidence >= LEAST_EVIDENCE ? look : []));
  const reading = looks.length > 0 ? await readKeys(picture, missing, tools) : NO_KEYS;
  const { look } = reading;
  const isAlike = looks.some(
    ({ ink, height }) => ink === look?.ink && Math.abs(Math.log(height / look.height)) < SAME_HEIGHT,
  );
  return isAlike && reading.evidence >= LEAST_EVIDENCE / 3 ? reading : NO_KEYS;
}

/** The one map that an area is pinned on. A floor's keys run in order, so the keys next to it count too. */
function homeOf(area: AreaDraft, readings: readonly KeyReading[], { areas }: Directory): KeyReading | undefined {
  const at = areas.indexOf(area);
  const around = areas.slice(Math.max(0, at - 1), at + 2);
  const claim = ({ keys }: KeyReading) =>
    around.reduce((sum, other) => sum + (keys.get(other)?.score ?? 0) * (other === area ? 1 : 0.25), 0);
  return readings.filter(({ keys }) => keys.has(area)).sort((a, b) => claim(b) - claim(a))[0];
}

const middleOf = ([[left, top], [right, bottom]]: Patch): Point => [
  tenths((left + right) / 2),
  tenths((top + bottom) / 2),
];

function describe(found: readonly AreaDraft[], missing: readonly AreaDraft[], picture: string): string {
  const count = found.length === 1 ? '1 area is' : `${found.length} areas are`;
  const labels = missing.slice(0, 12).map(({ label }) => label);
  const rest = missing.length ? ` Not found: ${labels.join(', ')}${missing.length > 12 ? ' and more' : ''}.` : '';
  return `${count} pinned from the keys printed on ${picture}.${rest} To add or move a pin, give it a line in a map block.`;
}

async function withReadablePicture(one: LinkedMap, tools: PictureTools): Promise<LinkedMap> {
  const { map, picture } = one;
  const pins = Object.keys(map.pins);
  // A map that is all written out is never looked at.
  const isWritten =
    pins.length > 0 && pins.every((id) => Object.hasOwn(map.shapes, id)) && map.playerImage !== map.image;
  return !picture || isWritten || (await hasPlainGround(picture, tools)) ? one : { ...one, picture: undefined };
}

export async function setUpMaps(
  given: readonly LinkedMap[],
  { directory, source, mapFixes, gallery }: LinkScope,
  tools: PictureTools,
): Promise<GameMap[]> {
  const linked: LinkedMap[] = [];
  for (const one of given) linked.push(await withReadablePicture(one, tools));
  const unpinned = linked.flatMap(({ draft }) => draft.unpinned?.map(({ id }) => id) ?? []);
  const pinned = new Set([...linked.flatMap(({ map }) => Object.keys(map.pins)), ...unpinned]);
  // A marker that lies off the picture gave no pin, so the GM may place one.
  const placed = linked.flatMap(({ draft }) => draft.pins.map(({ area }) => area.id)).filter((id) => pinned.has(id));
  const written = new Set([...placed, ...unpinned]);
  // A fix outlives the area or the picture that it was made for.
  const fixes = mapFixes.filter(
    ({ area, image }) => directory.areas.some(({ id }) => id === area) && linked.some(({ map }) => map.image === image),
  );
  const candidates = areasOn(linked, directory);
  const readings: KeyReading[] = [];
  for (const [i, one] of linked.entries()) readings.push(await read(one, candidates[i] ?? [], pinned, tools));
  for (const [i, { picture, map }] of linked.entries()) {
    const missing = (candidates[i] ?? []).filter((area) => !pinned.has(area.id) && !homeOf(area, readings, directory));
    if (picture && !map.printedKeys && readings[i]?.keys.size === 0)
      readings[i] = await readLikeOthers(picture, missing, readings, tools);
  }
  const isNowhere = (area: AreaDraft) =>
    !pinned.has(area.id) && !fixes.some((fix) => fix.area === area.id) && !homeOf(area, readings, directory);

  const maps: GameMap[] = [];
  for (const [i, { map, draft, picture }] of linked.entries()) {
    const reading = readings[i] ?? NO_KEYS;
    const pins = { ...map.pins };
    const boxes = { ...map.printedKeys };
    const found: AreaDraft[] = [];
    for (const area of candidates[i] ?? []) {
      const printed = reading.keys.get(area)?.boxes;
      if (!printed?.[0]) continue;
      if (!pinned.has(area.id) && homeOf(area, readings, directory) === reading) {
        pins[area.id] = middleOf(printed[0]);
        found.push(area);
      }
      if (Object.hasOwn(pins, area.id)) boxes[area.id] = printed;
    }
    if (picture && found.length > 0) {
      const levels = new Set(found.map(({ under }) => under));
      const missing = (candidates[i] ?? []).filter((area) => levels.has(area.under) && isNowhere(area));
      const unread = map.playerImage === map.image ? ` ${SYMBOLS_SHOW}` : '';
      source.report('pins-inferred', draft.line, describe(found, missing, picture.media.id) + unread);
    }
    const hasBoxes = picture && Object.keys(boxes).length > 0;
    const keyed = { ...map, pins, ...(hasBoxes && { printedKeys: await coverKeys(picture, boxes, tools) }) };
    // A map with walls of its own comes from a tool that draws no secret doors.
    const isSeen = map.playerImage === map.image && !map.rooms;
    const isSearched = picture && (isSeen || Object.keys(pins).some((id) => !written.has(id)));
    const letters = [...(reading.letters ?? []), ...(isSearched ? await readDoorMarks(picture, tools) : [])];
    const marked = withSecretMarks(keyed, letters, picture);
    const forPlayers = picture && map.playerImage !== map.image && gallery.embedded.get(map.playerImage ?? '');
    const fixed = withFixes(forPlayers ? await withExposedMarks(marked, forPlayers, tools) : marked, fixes, written);
    maps.push(picture ? await withTracedRooms(fixed, picture, tools) : fixed);
  }
  return maps;
}
