import { InvalidArgumentError, type Command } from 'commander';

const LOOPBACK = '127.0.0.1';
const DEFAULT_PORT = 8420;
const PORTS_TO_TRY = 100;
const LAST_PORT = 65535;

/** Where to serve, and whether to open a browser. */
export interface ServerOptions {
  readonly host: string;
  /** The first of these that is free is taken. There is just one if the user named it. */
  readonly ports: readonly number[];
  readonly open: boolean;
}

interface ServerFlags {
  readonly host?: string;
  readonly port?: number;
  readonly open: boolean;
}

/** Gives a command the flags that all serving commands share. */
export function addServerOptions(command: Command, usualHost = LOOPBACK): Command {
  return command
    .option(
      '--port <number>',
      `0 takes any port (default: ${DEFAULT_PORT} or the next free)`,
      toPort,
    )
    .option('--host <host>', `0.0.0.0 lets other devices in (default: ${usualHost})`, toHost)
    .option('--no-open', 'do not open a browser');
}

/** Reads those flags, whether they came before the command's name or after it. */
export function serverOptionsOf(command: Command, usualHost = LOOPBACK): ServerOptions {
  const before = command.parent?.opts<ServerFlags>();
  const { host = usualHost, port, open } = { ...before, ...command.opts<ServerFlags>() };
  const defaults = Array.from({ length: PORTS_TO_TRY }, (_, step) => DEFAULT_PORT + step);
  return {
    host,
    ports: port === undefined ? defaults : [port],
    open: open && before?.open !== false,
  };
}

function toPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${LAST_PORT}.`);
}

function toHost(text: string): string {
  // Node would take an empty host to mean every network.
  if (/^[\w[:][\w.:%\]-]*$/.test(text)) return text.replace(/^\[(.+)\]$/, '$1');
  throw new InvalidArgumentError('A host is a name or an IP address, such as localhost.');
}
