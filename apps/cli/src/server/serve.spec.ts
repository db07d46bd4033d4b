import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Server, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { listen } from './listen';
import { serve, type Visit } from './serve';
import { createServer } from './server';
import { sharedFiles } from './shared-files';

const host = '127.0.0.1';
const MANIFEST = readFileSync(join(__dirname, '../../../shell/public/manifest.webmanifest'));
const arcadeFolder = mkdtempSync(join(tmpdir(), 'parlour-'));
writeFileSync(join(arcadeFolder, 'index.html'), 'Parlour');
writeFileSync(join(arcadeFolder, 'manifest.webmanifest'), MANIFEST);
const file = { name: 'my fox #1.layout', bytes: Buffer.from('0 0 0\n0 2 0\n') };

const servers: Server[] = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));
afterAll(() => rmSync(arcadeFolder, { recursive: true }));

/** Starts a server that has a port before the command does. By default it is a Parlour. */
async function occupy(respond?: RequestListener, on = host) {
  const server = new Server(respond ?? (await createServer(arcadeFolder)).routing);
  servers.push(server);
  const { port } = await listen(server, on, [0]);
  return { port, address: `http://${host}:${port}/` };
}

/** Runs the command to its end. If it serves, Ctrl-C comes at once. */
async function parlour(visit: Partial<Visit> & Pick<Visit, 'ports'>) {
  const result = { out: '', errors: '', opened: [] as string[], hasServed: false };
  await serve(
    { host, open: true, ...visit },
    {
      version: '1.2.3',
      arcadeFolder,
      openStdin: () => new PassThrough(),
      stdout: new PassThrough().on('data', (chunk) => (result.out += chunk)),
      stderr: new PassThrough().on('data', (chunk) => (result.errors += chunk)),
      now: () => 0,
      openBrowser: (address) => result.opened.push(address),
      interruption: async () => (result.hasServed = true),
    },
  );
  return result;
}

describe('with Parlour already running', () => {
  it('the command opens that one, and serves nothing', async () => {
    const { port, address } = await occupy();
    expect(await parlour({ ports: [port, 0], page: '#/mahjong' })).toEqual({
      out: `Parlour is at ${address}#/mahjong\nIt was already running.\n`,
      errors: '',
      opened: [`${address}#/mahjong`],
      hasServed: false,
    });
  });

  it('that one is found beyond the port of another program', async () => {
    const other = await occupy((_, response) => response.end());
    const { port, address } = await occupy();
    expect((await parlour({ ports: [other.port, port, 0] })).opened).toEqual([address]);
  });

  it('that one is handed the layout file, in place of an earlier one of that name', async () => {
    const earlier = { ...file, bytes: Buffer.from('earlier') };
    const { port, address } = await occupy(
      (
        await createServer(arcadeFolder, (server) =>
          server.register(sharedFiles, { first: earlier }),
        )
      ).routing,
    );
    expect((await parlour({ ports: [port, 0], file })).opened).toEqual([address]);
    const response = await fetch(`${address}file/${encodeURIComponent(file.name)}`);
    expect(await response.text()).toBe(String(file.bytes));
  });

  it('a file that it does not take is an error that says what to do', async () => {
    const { port } = await occupy((_, response) => response.end(MANIFEST));
    await expect(parlour({ ports: [port, 0], file })).rejects.toThrow(/did not take.*Open layout/);
  });

  it('a port that was named is an error that gives its address', async () => {
    const { port, address } = await occupy();
    await expect(parlour({ ports: [port] })).rejects.toThrow(`Parlour is running at ${address}`);
  });

  it('letting other devices in is an error, since that one may not', async () => {
    const { port } = await occupy(undefined, '0.0.0.0');
    await expect(parlour({ host: '0.0.0.0', ports: [port, 0] })).rejects.toThrow('Stop it');
  });
});

describe('with another program on the port', () => {
  it.each<[string, RequestListener]>([
    ['has no manifest', (_, response) => response.writeHead(404).end()],
    ['is another app', (_, response) => response.end('{"name":"Chess"}')],
    ['never answers', () => undefined],
  ])('that %s, the command moves on and says where the scores are', async (_, respond) => {
    const { port, address } = await occupy(respond);
    const { errors, opened, hasServed } = await parlour({ ports: [port, 0] });
    expect(errors).toContain(`belong to an address: any from ${address}`);
    expect([hasServed, opened.includes(address)]).toEqual([true, false]);
  });

  it('its redirect is not followed', async () => {
    const asked = jest.fn((await createServer(arcadeFolder)).routing);
    const Location = `${(await occupy(asked)).address}manifest.webmanifest`;
    const { port } = await occupy((_, response) => response.writeHead(302, { Location }).end());
    expect((await parlour({ ports: [port, 0] })).hasServed).toBe(true);
    expect(asked).not.toHaveBeenCalled();
  });
});
