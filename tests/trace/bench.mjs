// Measures tracing on drawn maps: npm run bench:trace -- [first seed] [maps of each style]
import { build } from 'esbuild';
import { drawMap, STYLES } from './draw.js';
import { score } from './score.js';

const entryPoints = [`${import.meta.dirname}/../../runtime/trace/tracer.ts`];
const [{ text }] = (await build({ entryPoints, bundle: true, minify: true, format: 'esm', write: false })).outputFiles;
const { SURE, tracerFor } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

// The tracer was tuned on seeds below 100.
const [firstSeed = 1000, maps = 10] = process.argv.slice(2).map(Number);
const [rooms, corridors, firsts] = [[], [], []];
const now = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

for (const [n, style] of Object.keys(STYLES).entries()) {
  for (let seed = firstSeed + n * maps; seed < firstSeed + (n + 1) * maps; seed++) {
    const map = drawMap(seed, style);
    let tracer;
    for (const { id, kind, pin } of map.rooms) {
      const start = now();
      // No other pin is given: this is the first pin on a map, and the harder case.
      const traced = (tracer ??= tracerFor(map.pixels)).room(pin);
      const time = now() - start;
      if (id === 1) firsts.push(time);
      rooms.push({ style, kind, time, sure: traced?.confidence >= SURE, ...score(map, id, traced?.outline) });
    }
    for (const { id, at } of map.corridors) corridors.push({ style, ...score(map, id, tracer.corridor(at)) });
  }
}

const share = (all, test) => `${((100 * all.filter(test).length) / all.length).toFixed(1)}%`;
const row = (all) => ({
  count: all.length,
  good: share(all, ({ good }) => good),
  'neighbour shown': share(all, ({ showsNeighbour }) => showsNeighbour),
});
const rowsBy = (field) =>
  [...new Set(rooms.map((room) => room[field]))].map((value) => [
    value,
    row(rooms.filter((room) => room[field] === value)),
  ]);
console.table({
  ...Object.fromEntries([...rowsBy('style'), ...rowsBy('kind')]),
  'called sure': row(rooms.filter(({ sure }) => sure)),
  'all rooms': row(rooms),
  corridors: row(corridors),
});
const spread = (times) => {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`;
};
console.log(`Processor time for a first pin, with the analysis: ${spread(firsts)}`);
console.log(`For any pin: ${spread(rooms.map(({ time }) => time))}`);
console.log(`Size, minified: ${(text.length / 1000).toFixed(1)} KB`);
