// Lays out a seeded dungeon whose rooms are known. Lengths are in squares.
export const COLUMNS = 36;
export const ROWS = 27;
const PLOT = 9;

/** Mulberry32. */
export function chance(seed) {
  let state = seed * 2654435761;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const whole = (low, high) => low + Math.floor(next() * (high - low + 1));
  return {
    next,
    whole,
    between: (low, high) => low + next() * (high - low),
    pick: (all) => all[whole(0, all.length - 1)],
  };
}

const box = (left, top, right, bottom) => (x, y) => x >= left && x < right && y >= top && y < bottom;

/** The rooms of one plot. They cover its middle square, which the corridors aim at. */
function roomsOn(cx, cy, dice) {
  const [left, top] = [cx - dice.whole(1, 3), cy - dice.whole(1, 3)];
  const [right, bottom] = [cx + dice.whole(2, 4), cy + dice.whole(2, 4)];
  const kind = dice.pick(['rectangle', 'rectangle', 'L', 'round', 'cave', 'shared wall']);
  const whole = box(cx - 3, cy - 3, cx + 4, cy + 4);
  if (kind === 'rectangle') return [{ kind, has: box(left, top, right, bottom) }];
  if (kind === 'L') {
    const [flipX, flipY] = [dice.pick([1, -1]), dice.pick([1, -1])];
    const cut = (x, y) => (x - cx - 0.5) * flipX > 0.5 && (y - cy - 0.5) * flipY > 0.5;
    return [{ kind, has: (x, y) => whole(x, y) && !cut(x, y) }];
  }
  if (kind === 'shared wall') {
    const door = cy + dice.pick([-1, 1]);
    return [
      { kind, has: box(cx - 3, top, cx, bottom), door: [cx, door + 0.5] },
      { kind, has: box(cx, cy - dice.whole(1, 3), cx + 4, bottom) },
    ];
  }
  const radius = kind === 'round' ? dice.between(2, 3.5) : dice.between(2.3, 2.8);
  const waves = kind === 'round' ? [] : [2, 3, 5, 9].map((n) => [n, dice.between(0.2, 0.9) / n, dice.between(0, 7)]);
  const has = (x, y) => {
    const angle = Math.atan2(y - cy - 0.5, x - cx - 0.5);
    const edge = waves.reduce((sum, [n, size, phase]) => sum + size * Math.sin(n * angle + phase), radius);
    return Math.hypot(x - cx - 0.5, y - cy - 0.5) < Math.min(edge, 3.6);
  };
  return [{ kind, has }];
}

export function layOut(dice) {
  const [rooms, corridors] = [[], []];
  for (let cy = 4; cy < ROWS; cy += PLOT) {
    for (let cx = 4; cx < COLUMNS; cx += PLOT) {
      rooms.push(...roomsOn(cx, cy, dice).map((room) => ({ ...room, plot: [cx - 4, cy - 4, cx + 5, cy + 5] })));
      if (cx + PLOT < COLUMNS && dice.next() < 0.75) corridors.push({ from: [cx, cy], way: [1, 0] });
      if (cy + PLOT < ROWS && dice.next() < 0.6) corridors.push({ from: [cx, cy], way: [0, 1] });
    }
  }
  const doors = rooms.filter(({ door }) => door).map(({ door }) => ({ at: door, way: [1, 0] }));
  for (const corridor of corridors) {
    const { from, way } = corridor;
    const along = (length) => [from[0] + 0.5 + way[0] * length, from[1] + 0.5 + way[1] * length];
    const isRoom = (length) => rooms.some((room) => room.has(...along(length)));
    let [start, end] = [4.5, 4.5];
    while (!isRoom(start) && start > 0) start -= 0.02;
    while (!isRoom(end) && end < PLOT) end += 0.02;
    doors.push({ at: along(start), way, open: dice.next() < 0.35 }, { at: along(end), way, open: dice.next() < 0.35 });
    corridor.plot = [from[0], from[1], from[0] + 1 + way[0] * PLOT, from[1] + 1 + way[1] * PLOT];
    corridor.has = () => true;
    corridor.middle = along((start + end) / 2);
  }
  return { rooms, corridors, doors: doors.map((door) => ({ ...door, kind: dice.pick(['gap', 'box', 'box', 'S']) })) };
}
