import type { Adventure } from '../../../contract/adventure';
import type { MapId } from '../../../contract/ids';
import { memoize } from '../../../contract/memoize';
import { halveRows, type Rows } from '../../../geometry/cells';
import { groundFromRows } from '../../../geometry/ground';
import { SIDE, visitCells } from '../../../geometry/ground-cells';
import { mapAspect } from './ground';
import { onMap, type FogMark } from './state';

/** In characters of the save: for brushwork as it was painted, and for what it has dried into. */
const BUDGET = { fresh: 50_000, dried: 120_000 };
const COARSEST = 64;
const UNCOVERED = 0xffff;

// Every stroke weighs all those before it, so each is measured once.
const weigh = memoize((mark: FogMark) => JSON.stringify(mark).length + 1);
const weightOf = (marks: FogMark[]) => marks.reduce((sum, mark) => sum + weigh(mark), 0);

/**
 * What the brush last did to each cell, as rows by label: `UNCOVERED`, or for a cover the number of
 * rooms that had been shown before it. A cover counts only on a room, as there is nothing else under it.
 */
function brushwork(marks: readonly FogMark[], aspect: number): Map<number, Rows> {
  const labels = new Uint16Array(SIDE * SIDE);
  const onRoom = new Uint8Array(SIDE * SIDE);
  let rooms = 0;
  for (const { area, cover, ground } of marks) {
    if (area) rooms++;
    const [cells, value] = area ? [onRoom, 1] : [labels, cover ? rooms : UNCOVERED];
    visitCells(ground, aspect, cover || !!area, (y, from, to) => cells.fill(value, y * SIDE + from, y * SIDE + to));
  }
  return rowsByLabel(labels, onRoom, SIDE);
}

function rowsByLabel(labels: Uint16Array, onRoom: Uint8Array, side: number): Map<number, Rows> {
  const found = new Map<number, Rows>();
  for (let y = 0; y < side; y++) {
    const start = y * side;
    const end = (y + 1) * side;
    for (let from = start, to = start; from < end; from = to) {
      const label = labels[from];
      const room = onRoom[from];
      while (to < end && labels[to] === label && (label === UNCOVERED || onRoom[to] === room)) to++;
      if (!label || !(room || label === UNCOVERED)) continue;
      const rows = found.get(label) ?? Array.from({ length: side }, () => []);
      found.set(label, rows);
      rows[y]?.push([from - start, to - start]);
    }
  }
  return found;
}

/** One map's brushwork as cells. Rooms stay as they are, so that each can still be covered again. */
function compactMap(map: MapId, rooms: FogMark[], work: Map<number, Rows>, side: number) {
  const marksFor = (label: number): FogMark[] =>
    groundFromRows(work.get(label) ?? []).map((ground) => ({ map, cover: label !== UNCOVERED, ground }));
  const marks = [...rooms.flatMap((room, i) => [room, ...marksFor(i + 1)]), ...marksFor(UNCOVERED)];
  return { map, rooms, work, side, marks, weight: weightOf(marks.filter(({ area }) => !area)) };
}

/** Keeps the save small however long the GM paints. It may cover a hair more, and never uncovers. */
export function compactFog(adventure: Adventure, fog: FogMark[]): FogMark[] {
  const painted = fog.filter(({ area }) => !area);
  // Walking leaves cells too, so cells beyond their own budget count as fresh.
  const cells = weightOf(painted.filter(({ ground }) => ground.kind === 'cells'));
  if (weightOf(painted) - Math.min(cells, BUDGET.dried) < BUDGET.fresh) return fog;
  const maps = adventure.maps.filter(({ id }) => painted.some(({ map }) => map === id));
  let sheets = maps.map((map) => {
    const marks = onMap(fog, map.id);
    const rooms = marks.filter(({ area }) => area);
    return compactMap(map.id, rooms, brushwork(marks, mapAspect(adventure, map)), SIDE);
  });
  // The maps share the budget, and only the heaviest is made coarser.
  while (sheets.reduce((sum, { weight }) => sum + weight, 0) > BUDGET.dried) {
    const [heaviest] = sheets.filter(({ side }) => side > COARSEST).sort((a, b) => b.weight - a.weight);
    if (!heaviest) break;
    const { map, rooms, work, side } = heaviest;
    const coarser = new Map([...work].map(([label, rows]) => [label, halveRows(rows, label !== UNCOVERED)]));
    sheets = sheets.with(sheets.indexOf(heaviest), compactMap(map, rooms, coarser, side / 2));
  }
  return [...fog.filter((mark) => !maps.some(({ id }) => id === mark.map)), ...sheets.flatMap(({ marks }) => marks)];
}
