import { BlockList } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>;

export const LOOPBACK = '127.0.0.1';

/** The private ranges, in the order in which homes use them. */
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(?:1[6-9]|2\d|3[01])\./];
/** What containers, virtual machines and VPNs add, which no phone at the table can reach. */
const VIRTUAL = /^(?:docker|br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|zt)|virtual|vmware/i;

/** This machine's addresses on private networks, the likeliest to be the table's first. A public one is never chosen unasked. */
export function localAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses.flatMap(({ address, family, internal }) => {
        const range = HOME_RANGES.findIndex((pattern) => pattern.test(address));
        const rank = range + (VIRTUAL.test(name) ? HOME_RANGES.length : 0);
        return family === 'IPv4' && !internal && range >= 0 ? [{ address, rank }] : [];
      }),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

interface Choice {
  /** What is listened on. */
  bind: string;
  /** What the players' link names. */
  name: string;
  /** What the GM should know of it. */
  note?: string;
}

/** `asked` is the value of `--host`. */
export function chooseAddress(asked: string | undefined, interfaces: Interfaces): Choice {
  const isEverywhere = asked === '0.0.0.0' || asked === '::';
  if (asked !== undefined && !isEverywhere) return { bind: asked, name: asked };
  const [best, ...others] = localAddresses(interfaces);
  const choice = { bind: asked ?? best ?? LOOPBACK, name: best ?? LOOPBACK };
  if (!best) {
    const note =
      'No local network was found, so only this computer can join. Connect to the Wi-Fi or start a hotspot, and run this again, or name an address with --host.';
    return { ...choice, note };
  }
  if (others.length === 0) return choice;
  return { ...choice, note: `If devices cannot reach ${best}, try --host ${others.join(' or --host ')}.` };
}

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

export const isLoopback = (address = '') => loopback.check(address, address.includes(':') ? 'ipv6' : 'ipv4');

/** As a browser writes it in an address and in `Host`. */
export const hostOf = (name: string, port: number) =>
  new URL(`http://${name.includes(':') ? `[${name}]` : name}:${port}`).host;
