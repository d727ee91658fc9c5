// Serves dist/site to this computer only. PORT chooses the first port to try.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../dist/site', import.meta.url));
const HOST = '127.0.0.1';
const PORTS_TO_TRY = 20;
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.zip': 'application/zip',
};

function quit(message) {
  console.error(message);
  process.exit(1);
}

async function answer(request, response) {
  try {
    const path = decodeURIComponent(request.url.split('?')[0]);
    const file = join(ROOT, path.endsWith('/') ? `${path}index.html` : path);
    if (!file.startsWith(ROOT + sep)) throw new Error('Outside the site');
    const body = await readFile(file);
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(body);
  } catch {
    response.writeHead(404, { 'Content-Type': 'text/plain' }).end('There is no such page. The home page is at /.\n');
  }
}

/** Takes the ports in order, since saved games belong to an address and should find the same one next time. */
async function listen(server, first) {
  for (let port = first; port < first + PORTS_TO_TRY && port <= 65535; port++) {
    try {
      await once(server.listen(port, HOST), 'listening');
      return server.address().port;
    } catch (error) {
      if (error.code !== 'EADDRINUSE' && error.code !== 'EACCES') throw error;
    }
  }
  quit(`No port is free from ${first} on. Set PORT to another number.`);
}

const wanted = Number(process.env.PORT || 4747);
if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65535) quit('PORT must be a number from 0 to 65535.');
if (!existsSync(join(ROOT, 'index.html'))) quit('The site is not built yet. Run "npm run build" first.');

const port = await listen(createServer(answer), wanted);
if (wanted && port !== wanted) console.log(`Port ${wanted} is busy. Games saved there will not show at this address.`);
console.log(`Castellan is at http://${HOST}:${port}/ (Ctrl+C stops it)`);
