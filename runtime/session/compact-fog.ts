import type { Adventure } from '../contract/adventure';
import { halved, writeRows, type Rows } from './cells';
import type { FogMark } from './fog';
import { mapAspect, type Ground } from './ground';
import { SIDE, visitCells } from './ground-cells';

/** In characters of the save: for brushwork as it was painted, and for what it has dried into. */
const BUDGET = { fresh: 50_000, dried: 120_000 };
const COARSEST = 64;
const UNCOVERED = 0xffff;

/**
 * What the brush last did to each cell, as rows by label: `UNCOVERED`, or for a cover the number of
 * rooms that had been shown before it. A cover counts only on a room, as there is nothing else under it.
 */
function brushwork(marks: readonly FogMark[], aspect: number): Map<number, Rows> {
  const [labels, onRoom] = [new Uint16Array(SIDE * SIDE), new Uint8Array(SIDE * SIDE)];
  let rooms = 0;
  for (const { area, cover, ground } of marks) {
    if (area) rooms++;
    const [cells, value] = area ? [onRoom, 1] : [labels, cover ? rooms : UNCOVERED];
    visitCells(ground, aspect, cover || !!area, (y, from, to) => cells.fill(value, y * SIDE + from, y * SIDE + to));
  }
  const found = new Map<number, Rows>();
  for (let y = 0; y < SIDE; y++)
    for (let x = 0, from = 0, last = 0; x <= SIDE; x++) {
      const cell = y * SIDE + x;
      const label = x < SIDE && (onRoom[cell] || labels[cell] === UNCOVERED) ? (labels[cell] ?? 0) : 0;
      if (label === last) continue;
      if (last && !found.has(last))
        found.set(
          last,
          Array.from({ length: SIDE }, () => []),
        );
      found.get(last)?.[y]?.push([from, x]);
      [from, last] = [x, label];
    }
  return found;
}

function asGround(rows: Rows): Ground[] {
  const filled = rows.flatMap((runs, y) => (runs.length ? [y] : []));
  const [top, bottom] = [filled[0], filled.at(-1)];
  if (top === undefined || bottom === undefined) return [];
  const ends = rows.flatMap((runs) => [runs[0]?.[0] ?? [], runs.at(-1)?.[1] ?? []].flat());
  const percent = (cell: number) => Math.round((1e4 * cell) / rows.length) / 100;
  const [left, right] = [percent(Math.min(...ends)), percent(Math.max(...ends))];
  return [
    {
      kind: 'cells',
      points: [
        [left, percent(top)],
        [right, percent(bottom + 1)],
      ],
      side: rows.length,
      rows: writeRows(rows),
    },
  ];
}

/** Rooms stay as they are, so that each can still be covered again. The brushwork becomes the finest cells that fit. */
function dried(map: string, marks: readonly FogMark[], aspect: number, budget: number): FogMark[] {
  let work = brushwork(marks, aspect);
  const marksFor = (label: number): FogMark[] =>
    asGround(work.get(label) ?? []).map((ground) => ({ map, cover: label !== UNCOVERED, ground }));
  for (let side = SIDE; side > COARSEST; side /= 2) {
    if (JSON.stringify([...work.keys()].map(marksFor)).length <= budget) break;
    work = new Map([...work].map(([label, rows]) => [label, halved(rows, label !== UNCOVERED)]));
  }
  const rooms = marks.filter(({ area }) => area);
  return [...rooms.flatMap((room, i) => [room, ...marksFor(i + 1)]), ...marksFor(UNCOVERED)];
}

/** Keeps the save small however long the GM paints. It may cover a hair more, and never uncovers. */
export function compactFog(adventure: Adventure, fog: FogMark[]): FogMark[] {
  const painted = fog.filter(({ area }) => !area);
  if (JSON.stringify(painted.filter(({ ground }) => ground.kind !== 'cells')).length < BUDGET.fresh) return fog;
  const maps = adventure.maps.filter(({ id }) => painted.some(({ map }) => map === id));
  return [
    ...fog.filter((mark) => !maps.some(({ id }) => id === mark.map)),
    ...maps.flatMap((map) => {
      const marks = fog.filter((mark) => mark.map === map.id);
      return dried(map.id, marks, mapAspect(adventure, map), BUDGET.dried / maps.length);
    }),
  ];
}
