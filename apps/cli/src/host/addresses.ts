import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { addressOf } from '../server/address';

/** Adapters that lead to containers, virtual machines and tunnels, and not to a classroom. */
const VIRTUAL =
  /^(?:docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|vmware|lx[cd]|cni|u?tun|tap|wg|zt|tailscale|ppp)/i;

/** The addresses at which other devices may find a server, the likeliest first. */
export function addressesOf(
  host: string,
  port: number,
  adapters: NodeJS.Dict<
    Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]
  > = networkInterfaces(),
): string[] {
  const found = Object.entries(adapters)
    .flatMap(([name, all = []]) => all.map((each) => ({ ...each, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ name, address }) => ({
      address,
      // A device that has found no network gives itself an address in 169.254.
      doubt:
        4 * Number(address.startsWith('169.254.')) +
        2 * Number(VIRTUAL.test(name)) +
        Number(!/^(?:192\.168|10)\./.test(address)),
    }))
    .sort((one, other) => one.doubt - other.doubt);
  const isEverywhere = host === '0.0.0.0' || host === '::';
  const hosts = isEverywhere && found.length > 0 ? found.map(({ address }) => address) : [host];
  return hosts.map((each) => addressOf(each, port));
}
