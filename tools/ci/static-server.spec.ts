import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveUnderSubPath, type Server } from './static-server';

describe('the static server', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  let server: Server;
  const get = (path: string) => fetch(new URL(path, server.address));

  beforeAll(async () => {
    writeFileSync(join(folder, 'index.html'), 'home');
    writeFileSync(join(folder, 'main.js'), 'code');
    server = await serveUnderSubPath(folder);
  });

  afterAll(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });

  it('serves the folder at its address', async () => {
    expect(await (await get('.')).text()).toBe('home');
    expect(await (await get('main.js')).text()).toBe('code');
  });

  it.each(['/', '/main.js', 'mahjong'])('has nothing at %s', async (path) => {
    expect((await get(path)).status).toBe(404);
  });

  it('refuses a folder that holds no build', async () => {
    await expect(serveUnderSubPath(join(folder, 'none'))).rejects.toThrow('has no index.html');
  });
});
