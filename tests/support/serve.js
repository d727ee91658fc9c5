// Runs `castellan serve` on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND } from './command.js';

/** Gives the two addresses once they are printed. `stop()` ends the server, and `restart()` brings it back on its port. */
export async function startServer(path, { args = [], env = {}, command = COMMAND } = {}) {
  const server = { port: 0, stderr: '', stop, restart };
  let child;

  async function stop() {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill();
    await once(child, 'exit');
  }
  async function start() {
    const call = [command, 'serve', path, '--host', '127.0.0.1', '--port', `${server.port}`, ...args];
    child = spawn(process.execPath, call, { env: { ...process.env, ...env } });
    child.stderr.on('data', (data) => (server.stderr += data));
    const stdout = await new Promise((resolve, reject) => {
      child.stdout.once('data', (data) => resolve(String(data)));
      child.once('close', () => reject(new Error(`castellan serve ended: ${server.stderr}`)));
    });
    const [, gm, players] = /^GM: (.*)\nPlayers: (.*)\n/.exec(stdout);
    return Object.assign(server, { stdout, gm, players, port: Number(new URL(gm).port), pid: child.pid });
  }
  async function restart() {
    await stop();
    return start();
  }
  return start();
}
