// Judges an outline against a drawn map's truth.

function* pixelsIn(outline, { width, height }) {
  const corners = outline.map(([x, y]) => [(x * width) / 100, (y * height) / 100]);
  for (let row = 0; row < height; row++) {
    const y = row + 0.5;
    const crossings = corners
      .map((from, i) => [from, corners[(i + 1) % corners.length]])
      .filter(([from, to]) => from[1] < y !== to[1] < y)
      .map(([from, to]) => from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]))
      .sort((a, b) => a - b);
    for (let n = 0; n < crossings.length; n += 2) {
      for (let x = Math.round(crossings[n]); x < Math.round(crossings[n + 1]); x++) yield row * width + x;
    }
  }
}

/** About a twentieth of a square: a sliver at a threshold, too small to show anything. */
const SLIVER = 30;

/** Overlap is intersection over union, walls aside. A neighbour is any other room's floor. */
export function score({ pixels, owners, walls }, id, outline) {
  let [truth, hit, extra, neighbour] = [0, 0, 0, 0];
  for (let i = 0; i < owners.length; i++) if (owners[i] === id && !walls[i]) truth++;
  for (const i of pixelsIn(outline ?? [], pixels)) {
    if (walls[i]) continue;
    if (owners[i] === id) hit++;
    else extra++;
    if (owners[i] !== id && owners[i] > 0 && owners[i] <= 100) neighbour++;
  }
  const [overlap, showsNeighbour] = [hit / (truth + extra), neighbour > SLIVER];
  return { overlap, showsNeighbour, good: overlap >= 0.85 && !showsNeighbour };
}
