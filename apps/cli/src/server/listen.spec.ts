import { Command } from 'commander';
import { createServer } from 'node:net';
import { addressOf, listen } from './listen';
import { addServerOptions, serverOptionsOf } from './options';

const optionsFor = (...args: string[]) =>
  serverOptionsOf(
    addServerOptions(new Command().exitOverride().configureOutput({ writeErr: jest.fn() })).parse(
      args,
      { from: 'user' },
    ),
  );

it('the default is loopback, on port 8420 or one soon after', () => {
  const { host, ports } = optionsFor();
  expect([host, ...ports.slice(0, 2)]).toEqual(['127.0.0.1', 8420, 8421]);
});

it('an empty host is refused, not taken to mean every network', () => {
  expect(() => optionsFor('--host', '')).toThrow('A host is a name');
});

it('a busy port is passed over for the next, until none is left', async () => {
  const [first, second, third] = [createServer(), createServer(), createServer()];
  try {
    const busy = await listen(first, '127.0.0.1', [0]);
    const next = await listen(second, '127.0.0.1', [busy, 0]);
    expect(next).not.toBe(busy);
    await expect(listen(third, '127.0.0.1', [busy, next])).rejects.toThrow('already in use');
  } finally {
    for (const server of [first, second, third]) server.close();
  }
});

it.each([
  ['localhost', 'http://localhost:80/'],
  ['::1', 'http://[::1]:80/'],
  ['[::1]', 'http://[::1]:80/'],
  ['0.0.0.0', 'http://127.0.0.1:80/'],
])('the host %s is opened as %s', (host, address) => {
  expect(addressOf(optionsFor('--host', host).host, 80)).toBe(address);
});
