import { watchFile } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { wholeNumber, type Call } from '../call';
import { EXIT, type ExitStatus } from '../failure';
import { buildApart } from '../serve/build-apart';
import { adventureIdIn } from '../serve/gm-page';
import { Keys } from '../serve/keys';
import { listen } from '../serve/listen';
import { chooseAddress, hostOf, localAddresses, LOOPBACK } from '../serve/network';
import { Relay } from '../serve/relay';
import { acceptSockets, answer, type Served } from '../serve/routes';

/** A browser keeps its saves by the port, so this must never change. */
const USUAL_PORT = 7420;
const LOOK_EVERY_MS = 300;

/** In a terminal it is black on white whatever the colours, as a camera needs. */
const qrCode = (link: string) => {
  const lines = renderUnicodeCompact(link, { border: 2 }).split('\n');
  return lines.map((line) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line)).join('\n');
};

export async function run(call: Call): Promise<ExitStatus> {
  const [path = ''] = call.operands;
  const askedPort = wholeNumber(call, 'port', [0, 65535]) ?? USUAL_PORT;
  // A signal's own ending would leave the built page behind.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(EXIT.done));
  const interfaces = networkInterfaces();
  const { bind, name, note } = chooseAddress(call.options.get('host'), interfaces);
  const page = /\.html?$/i.test(path) ? path : await buildApart(path, call.options);
  const keys = new Keys(await adventureIdIn(page));
  const { servers, port } = await listen(bind, askedPort);

  const hostsOf = (...names: string[]) => names.map((one) => hostOf(one, port));
  const gm = hostsOf(LOOPBACK, 'localhost');
  const hosts = { gm, play: [...gm, ...hostsOf(name, ...(bind === name ? [] : localAddresses(interfaces)))] };
  const playersLink = () => `http://${hostOf(name, port)}/play/${keys.players}`;
  const served: Served = { page, keys, hosts, relay: new Relay(keys, playersLink) };
  const accept = acceptSockets(served);
  for (const server of servers)
    server.on('request', (request, response) => answer(request, response, served)).on('upgrade', accept);
  if (call.options.has('watch')) watchFile(page, { interval: LOOK_EVERY_MS }, () => served.relay.tellRebuilt());

  console.log(
    `GM: http://${hostOf(LOOPBACK, port)}/gm/${keys.gm}\nPlayers: ${playersLink()}\n${qrCode(playersLink())}`,
  );
  if (note) console.error(note);
  return EXIT.done;
}
