// Runs `castellan serve` on loopback, and talks to it as the pages do.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { WebSocket } from 'ws';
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

let secrets = 0;

/** Opens the socket of either address. `closed` gives the code that it closed with, or the status that refused it. */
export function connect(address, { secret = `${++secrets}`.padStart(16, '0'), version = 1, ...options } = {}) {
  const socket = new WebSocket(`${address.replace('http', 'ws')}/socket?version=${version}&device=${secret}`, {
    origin: new URL(address).origin,
    ...options,
  });
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  const closed = new Promise((resolve) => {
    socket.on('close', resolve);
    socket.on('error', ({ message }) => resolve(Number(/\d{3}$/.exec(message))));
  });
  return {
    socket,
    secret,
    heard,
    closed,
    opened: Promise.race([closed, new Promise((resolve) => socket.once('message', () => resolve('open')))]),
    send: (message) => socket.send(JSON.stringify(message)),
    last: (type) => heard.findLast((message) => message.type === type),
  };
}
