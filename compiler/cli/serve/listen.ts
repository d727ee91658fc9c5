import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cause, errorCode, Failure } from '../failure';
import { LOOPBACK } from './network';

/** A browser opens six for files, and a socket. */
const MOST_CONNECTIONS = 400;
/** One that neither asks nor reads for this long is closed. */
const IDLE_MS = 30_000;

function explain(error: unknown, host: string, port: number): string {
  const code = errorCode(error);
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use, perhaps by another castellan serve. Stop that, or choose another with --port. The browser keeps a separate save for each port.`;
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code))
    return `${host} is not an address of this computer. Check the network, or leave out --host.`;
  return `Port ${port} of ${host} could not be opened: ${cause(error)}. Choose another with --port.`;
}

async function listenOn(host: string, port: number): Promise<Server> {
  const server = createServer({ keepAliveTimeout: IDLE_MS });
  server.maxConnections = MOST_CONNECTIONS;
  server.timeout = IDLE_MS;
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new Failure(explain(error, host, port));
  });
  return server;
}

/** Listens on `host` for the players, and on the same port of loopback for the GM. */
export async function listen(host: string, askedPort: number): Promise<{ servers: Server[]; port: number }> {
  const first = await listenOn(host, askedPort);
  const { address, port } = first.address() as AddressInfo;
  if ([LOOPBACK, '0.0.0.0', '::'].includes(address)) return { servers: [first], port };
  try {
    return { servers: [first, await listenOn(LOOPBACK, port)], port };
  } catch (error) {
    first.close();
    throw error;
  }
}
