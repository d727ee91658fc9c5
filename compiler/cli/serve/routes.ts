// Who may have what. No part of an address is ever used as the path of a file.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { CLOSED, PROTOCOL, TABLE_LIMITS } from '../../../runtime/contract/device-messages';
import { cause } from '../failure';
import { deviceFont, devicePage } from './device-page';
import { writeGmPage } from './gm-page';
import { deviceId, isSameKey, type Keys } from './keys';
import { isLoopback } from './network';
import { rateLimit } from './rate-limit';
import type { Relay } from './relay';

export interface Served {
  /** The built page, on disk. */
  page: string;
  keys: Keys;
  relay: Relay;
  /** The values of `Host` that each address answers to. Any other is a name that a stranger has pointed here. */
  hosts: { gm: string[]; play: string[] };
}

/** `/play/KEY`, `/play/KEY/file/ID`, `/play/KEY/files?ids=ID,ID`, `/gm/KEY/socket?version=1` */
const ADDRESS =
  /^(?<base>\/(?<side>gm|play)\/(?<key>\w+))(?:\/(?<part>socket|files?|font)(?:\/(?<name>\w+))?)?\/?(?:\?(?<query>.*))?$/;
const DEVICE_SECRET = /^\w{16,64}$/;
/** A whole table may come back at once, and then again. */
const JOINING_RATE = { perSecond: 10, burst: 2 * TABLE_LIMITS.devices };

const HEADERS = {
  // What is covered again must not linger in a cache.
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};
const HTML = 'text/html; charset=utf-8';

const REFUSALS = {
  403: 'This server answers only at the addresses that it printed.',
  404: 'This link is wrong, or has been changed. Ask the GM for the new one.',
};

/** What is asked for, or the status that refuses it. */
function admit({ method, url = '', headers, socket }: IncomingMessage, { keys, hosts }: Served) {
  const { host = '', origin } = headers;
  const { base = '', side, key = '', part, name = '', query } = ADDRESS.exec(url)?.groups ?? {};
  const isGm = side === 'gm';
  if (!hosts[isGm ? 'gm' : 'play'].includes(host) || (origin !== undefined && origin !== `http://${host}`)) return 403;
  if (isGm && !isLoopback(socket.remoteAddress)) return 403;
  if ((method !== 'GET' && method !== 'HEAD') || !isSameKey(key, isGm ? keys.gm : keys.players)) return 404;
  const parameters = new URLSearchParams(query);
  const secret = parameters.get('device') ?? '';
  const device = DEVICE_SECRET.test(secret) ? deviceId(secret) : null;
  const ids = parameters.get('ids')?.split(',', TABLE_LIMITS.filesInRequest) ?? [];
  return { isGm, host, base, part, name, ids, device, version: parameters.get('version') };
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
}

type Asked = Exclude<ReturnType<typeof admit>, number>;

function sendPage(response: ServerResponse, { isGm, host, base }: Asked, page: string): void {
  response.setHeader('Content-Type', HTML);
  if (!isGm) response.end(devicePage(host, base));
  else
    writeGmPage(page, host, response).catch((error: unknown) => {
      if (!response.headersSent) sendText(response, 500, `The adventure could not be read: ${cause(error)}.`);
    });
}

function heldFile(id: string, { device }: Asked, { keys, relay }: Served) {
  return device !== null && !keys.isRemoved(device) && relay.files.get(id);
}

/** As a form, which a browser takes apart by itself. A file that is not on show is left out. */
function sendFiles(response: ServerResponse, asked: Asked, served: Served): void {
  const boundary = randomUUID();
  response.setHeader('Content-Type', `multipart/form-data; boundary=${boundary}`).cork();
  for (const id of asked.ids) {
    const file = heldFile(id, asked, served);
    if (!file) continue;
    const heading = `Content-Disposition: form-data; name="${id}"; filename="${id}"\r\nContent-Type: ${file.type}`;
    for (const chunk of [`--${boundary}\r\n${heading}\r\n\r\n`, file.bytes, '\r\n']) response.write(chunk);
  }
  response.end(`--${boundary}--\r\n`);
}

function sendFile(response: ServerResponse, asked: Asked, served: Served): void {
  const { part, name } = asked;
  const file = part === 'font' ? deviceFont(name) : part === 'file' && heldFile(name, asked, served);
  if (file) response.setHeader('Content-Type', file.type).end(file.bytes);
  else sendText(response, 404, 'There is no such file.');
}

export function answer(request: IncomingMessage, response: ServerResponse, served: Served): void {
  for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
  const asked = admit(request, served);
  if (typeof asked === 'number') sendText(response, asked, REFUSALS[asked]);
  else if (asked.part === 'files') sendFiles(response, asked, served);
  else if (asked.part) sendFile(response, asked, served);
  else sendPage(response, asked, served.page);
}

/** Gives the listener for requests to open a socket. */
export function acceptSockets(served: Served) {
  const options = { noServer: true, clientTracking: false };
  // Room for the longest clip, and the line that names it.
  const gmSockets = new WebSocketServer({ ...options, maxPayload: TABLE_LIMITS.clipBytes + 1000 });
  const deviceSockets = new WebSocketServer({ ...options, maxPayload: TABLE_LIMITS.requestBytes });
  const mayJoin = rateLimit(JOINING_RATE);

  function join(socket: WebSocket, { isGm, device, version }: Asked, address = ''): void {
    // `ws` closes the socket itself, such as after an oversized message.
    socket.on('error', () => undefined);
    if (version !== String(PROTOCOL)) socket.close(CLOSED.otherVersion);
    else if (isGm) served.relay.addGm(socket);
    else if (device) served.relay.addDevice(socket, device, address);
  }

  return (request: IncomingMessage, stream: Duplex, head: Buffer): void => {
    stream.on('error', () => stream.destroy());
    const refuse = (status: number) =>
      stream.end(`HTTP/1.1 ${status} Refused\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    const asked = admit(request, served);
    if (typeof asked === 'number') refuse(asked);
    else if (request.headers.origin === undefined) refuse(403);
    else if (asked.part !== 'socket' || !(asked.isGm || asked.device)) refuse(404);
    else if (!asked.isGm && !mayJoin()) refuse(429);
    else
      (asked.isGm ? gmSockets : deviceSockets).handleUpgrade(request, stream, head, (socket) =>
        join(socket, asked, request.socket.remoteAddress),
      );
  };
}
