import { once } from 'node:events';
import { isIPv6, type AddressInfo, type Server } from 'node:net';
import { codeOf, Failure } from '../failure';

/** A browser cannot be sent to "every address", so it is sent to this computer's own. */
const LOOPBACK_OF = new Map([
  ['0.0.0.0', '127.0.0.1'],
  ['::', '::1'],
]);

/** Starts a server on the first of the ports that is free, and tells which that was. */
export async function listen(
  server: Server,
  host: string,
  ports: readonly number[],
): Promise<number> {
  for (const port of ports) {
    try {
      await once(server.listen(port, host), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const code = codeOf(error) ?? String(error);
      if (code !== 'EADDRINUSE') throw new Failure(explain(code, host, port));
    }
  }
  const busy =
    ports.length > 1
      ? `Ports ${ports[0] ?? 0} to ${ports.at(-1) ?? 0} are`
      : `Port ${ports.join()} is`;
  throw new Failure(`${busy} already in use. Choose another with --port, or any with --port 0.`);
}

/** The address at which a browser on this computer finds the server. */
export function addressOf(host: string, port: number): string {
  const name = LOOPBACK_OF.get(host) ?? host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
}

function explain(code: string, host: string, port: number): string {
  if (code === 'EACCES')
    return `You do not have permission to use port ${port}. Try one above 1023.`;
  return ['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code)
    ? `The host ${host} is not an address of this computer.`
    : `The server cannot start on ${host}, port ${port} (${code}).`;
}
