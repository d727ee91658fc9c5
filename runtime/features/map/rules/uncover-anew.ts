import type { Adventure, GameMap } from '../../../contract/adventure';
import type { Box, Ground } from '../../../contract/ground';
import type { AreaId } from '../../../contract/ids';
import { hashShapes } from '../../../contract/outline/make-outline';
import type { OutlinedMap } from '../../../contract/outline/schema';
import { isSameJson } from '../../../core/same-json';
import { boxesMeet, boxOfGround, boxOfPatch } from '../../../geometry/ground';
import { fogOn, isShown, roomMarks } from './fog';
import { groundOf, isGroundOfPin } from './ground';
import { isLifted } from './patches';
import type { FogMark, MapSession } from './state';

/** A map whose picture has changed. The old marks are waiting under `old.id`. */
export interface Redrawn {
  old: OutlinedMap;
  now: OutlinedMap;
  map: GameMap;
}

/** Whether a patch or the brush hid a part of the room. Nothing says where that part is on the new picture. */
function wasPartlyHidden(session: MapSession, marks: FogMark[], { old, map }: Redrawn): boolean {
  const aspect = old.size[1] / old.size[0] || 1;
  const boxOf = ({ ground }: FogMark): Box | null => boxOfGround(ground, aspect);
  const fog = fogOn(session, old.id);
  const covers = fog.slice(fog.findIndex((mark) => mark === marks[0])).filter(({ cover }) => cover);
  const laid = session.prep.patches.filter((one) => one.map === old.id || one.map === map.id);
  const patches = [...old.patches, ...laid.map(({ patch }) => patch)].filter((one) => !isLifted(session, old.id, one));
  const hidden = [...covers.map(boxOf), ...patches.map(boxOfPatch)];
  return marks.some((mark) => hidden.some((box) => boxesMeet(box, boxOf(mark))));
}

/** Whether the marks are what the file gave for the old picture, and the file now gives something else. */
function isCorrected(area: AreaId, marks: FogMark[], { old, now }: Redrawn): boolean {
  const then = old.pins.find((pin) => pin.area === area);
  const today = now.pins.find((pin) => pin.area === area);
  if (!then || !today) return false;
  if (then.shape || today.shape)
    return then.shape !== today.shape && then.shape === hashShapes(marks.map(({ ground }) => ground.points));
  return !isSameJson(then.at, today.at) && marks.every(({ ground }) => isGroundOfPin(ground, then.at));
}

/** The room's ground on the new picture, or none where that may be more than the players had. */
function groundAnew(session: MapSession, area: AreaId, redrawn: Redrawn, adventure: Adventure): Ground[] {
  const { old, now, map } = redrawn;
  const marks = fogOn(session, old.id).filter((mark) => mark.area === area);
  if (!isCorrected(area, marks, redrawn) || wasPartlyHidden(session, marks, redrawn)) return [];
  // What the GM drew in the page was drawn on the old picture, and may have been less than the file's.
  const isDrawn = session.prep.shapes.some((shape) => shape.area === area && [old.id, map.id].includes(shape.map));
  const grounds = isDrawn ? [] : groundOf(adventure, { ...session.prep, pins: [] }, map, area);
  const before = marks[0]?.ground;
  if (grounds.length !== marks.length || grounds.some(({ kind }) => kind !== before?.kind)) return [];
  // A circle is measured by the picture's width, so on a wider picture it would take in more.
  const widest = before?.kind === 'stroke' ? before.radius * Math.min(1, old.size[0] / now.size[0] || 1) : 0;
  return grounds.map((ground) =>
    ground.kind === 'stroke' ? { ...ground, radius: Math.min(ground.radius, Math.floor(widest * 100) / 100) } : ground,
  );
}

/** Shows again each room whose pin or shape the file has corrected for a picture of another size. */
export function uncoverAnew(session: MapSession, redrawn: Redrawn, adventure: Adventure): MapSession {
  if (isSameJson(redrawn.old.size, redrawn.now.size)) return session;
  const rooms = new Set(fogOn(session, redrawn.old.id).flatMap(({ area }) => area ?? []));
  const marks = [...rooms]
    .filter((area) => !isShown(session, area))
    .flatMap((area) => roomMarks(redrawn.map, area, groundAnew(session, area, redrawn, adventure)));
  return { ...session, fog: [...session.fog, ...marks] };
}
