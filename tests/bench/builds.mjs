// Times whole processes: the command, and pandoc on the same adventure.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { COMMAND } from '../support/command.js';

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);

export const hasPandoc = /^pandoc(\.exe)? 3/.test(
  spawnSync('pandoc', ['--version'], { encoding: 'utf8' }).stdout ?? '',
);

/** With this variable set, Node reads every certificate before it starts, which is no part of a build. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function timed(command, args, cwd) {
  const start = performance.now();
  const { status, stderr, output } = spawnSync(command, args, {
    cwd,
    env,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return { ms: performance.now() - start, megabytes: Number(output[3]) / 1024 };
}

/** Makes an adventure in `folder` and builds it `runs` times, turn about with pandoc so that both meet the same load. */
export function measureBuilds(folder, { areas, images, runs }) {
  execFileSync(process.execPath, [join(import.meta.dirname, 'make-adventure.mjs'), folder, `${areas}`, `${images}`]);
  const [page, peerPage] = [`${folder}.html`, `${folder}-pandoc.html`];
  const ourArgs = ['--require', join(import.meta.dirname, 'peak-memory.cjs'), COMMAND, 'build', '.', '-o', page];
  const peerArgs = ['-f', 'gfm', '--standalone', '--embed-resources', 'adventure.md', '-o', peerPage];
  const rounds = Array.from({ length: runs }, () => ({
    ...timed(process.execPath, ourArgs, folder),
    peerMs: hasPandoc ? timed('pandoc', peerArgs, folder).ms : NaN,
  }));
  const middle = (name) => median(rounds.map((round) => round[name]));
  return { page, peerPage, areas, ms: middle('ms'), megabytes: middle('megabytes'), peerMs: middle('peerMs') };
}
