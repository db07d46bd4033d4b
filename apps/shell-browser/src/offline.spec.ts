import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD } from '@parlour/tools';
import type { Page } from 'playwright-core';
import {
  eventually,
  limitStorage,
  newProfile,
  PLAIN_HOST,
  scratchFolder,
  startSite,
  startVisit,
} from './support';
import { startCommand } from './support/command';
import { playFirstMove } from './support/first-move';
import { GAMES, mahjong, pennyPitch } from './support/games';
import { storedFiles, untilStored } from './support/stored-files';

const serviceWorkers = 'allow';

/** The same server under another name. */
async function siteAt(host: string) {
  const site = await startSite();
  return { ...site, address: site.address.replace('127.0.0.1', host) };
}

/** The pictures on the screen whose file or symbol is missing, and the fonts that failed. */
const missingArt = (page: Page) =>
  page.evaluate(() => [
    ...Array.from(document.querySelectorAll('use'))
      .filter((use) => use.ownerSVGElement!.checkVisibility() && use.getBBox().width === 0)
      .map((use) => use.href.baseVal),
    ...[...document.fonts].filter(({ status }) => status === 'error').map(({ family }) => family),
  ]);

describe('after one visit to the home screen', () => {
  it('all five games play in a restarted browser, with the server stopped', async () => {
    // The worker hurries on a loopback address. Under this name it behaves as on a real host.
    const site = await siteAt('arcade.localhost');
    const profile = newProfile();
    const first = await startVisit({ site, profile, serviceWorkers });
    const home = await first.open();
    await untilStored(home);
    await (await first.context.newCDPSession(home)).send('Network.clearBrowserCache');
    await first.context.close();
    site.stop();

    const visit = await startVisit({ site, profile, serviceWorkers });
    for (const game of GAMES) {
      const page = await visit.open(game.id);
      await playFirstMove(page, game);
      await eventually(async () => expect(await missingArt(page)).toEqual([]));
      await page.close();
    }
  });

  it('every file of the build is there, and the page opens by any of its addresses', async () => {
    const visit = await startVisit({ serviceWorkers });
    const page = await visit.open();
    await untilStored(page);
    visit.site.stop();

    // Left out: the worker's own files, fonts for browsers too old to have one, other languages, and what needs a room's server.
    const isOfRooms = (file: string) =>
      file.endsWith('.js') && /socket\.io|pl-class-/.test(readFileSync(join(BUILD, file), 'utf8'));
    const files = readdirSync(BUILD, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(join(BUILD, file)).isFile())
      .filter((file) => !/^(ngsw|safety-worker|worker-basic)|\.woff$/.test(file))
      .filter((file) => !isOfRooms(file) && !/^(languages|words.\w\w)\W/.test(file));
    const sizes = await page.evaluate(
      (names) => Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size)),
      files,
    );
    expect(files).toContain(join('art', 'tiles-large-print.svg'));
    expect(sizes).toEqual(files.map((file) => statSync(join(BUILD, file)).size));

    for (const address of ['index.html', '?from=class']) {
      await page.goto(`${visit.site.address}${address}#/penny-pitch`);
      await page.getByRole('button', { name: 'Start' }).waitFor();
      expect(page.url()).toBe(`${visit.site.address}${address}#/penny-pitch`);
    }
    // A text file names no icon, so the browser tries the root of the site for one.
    visit.allowErrors(/\/favicon\.ico/);
    await page.goto(`${visit.site.address}notices.txt`);
    expect(await page.textContent('body')).toContain('SCOWL');
  });
});

describe('the service worker', () => {
  it('waits until the first screen has its art and fonts, on a slow line', async () => {
    const visit = await startVisit({ serviceWorkers });
    const page = await visit.context.newPage();
    const session = await visit.context.newCDPSession(page);
    const slow = {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: -1,
    };
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', slow);
    const finished: string[] = [];
    page.on('requestfinished', (request) => finished.push(request.url()));

    await page.goto(`${visit.site.address}#/mahjong?start=1`);
    await visit.context.waitForEvent('serviceworker');
    expect(finished.join()).toContain('tiles-classic.svg');
    expect(finished.join()).toContain('.woff2');
  });

  it('is done without over plain HTTP', async () => {
    const page = await (
      await startVisit({ site: await siteAt(PLAIN_HOST), serviceWorkers })
    ).open();
    expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
    for (const game of GAMES) await playFirstMove(page, game);
  });

  it('is done without, quietly, where storage is blocked', async () => {
    const visit = await startVisit({ profile: newProfile({ blockStorage: true }), serviceWorkers });
    const page = await visit.open('penny-pitch');
    await page.waitForResponse(async (reply) => (await reply.text()).includes('service-worker.js'));
    await playFirstMove(page, pennyPitch);
    expect(visit.context.serviceWorkers()).toEqual([]);
  });

  it('still opens the arcade, with no server, once storage has filled up', async () => {
    const visit = await startVisit({ profile: newProfile(), serviceWorkers });
    const first = await visit.open();
    await untilStored(first);
    await limitStorage(first, 1);
    visit.site.stop();
    const page = await visit.open('mahjong');
    await playFirstMove(page, mahjong);
    expect(page.url()).toContain('#/mahjong/play');
  });

  it('leaves the arcade to the server where there is room for only part of it', async () => {
    const visit = await startVisit({ profile: newProfile(), serviceWorkers });
    const first = await visit.open();
    await limitStorage(first, 200_000);
    await first.waitForFunction(() => navigator.serviceWorker.controller);
    await eventually(async () => {
      const state = await first.evaluate(async () => (await fetch('ngsw/state')).text());
      expect(state).toMatch(/quota/i);
    });
    await playFirstMove(await visit.open('mahjong'), mahjong);
  });

  it('never keeps the file of `parlour mahjong -f`', async () => {
    const file = join(scratchFolder(), 'mine.layout');
    const visit = await startVisit({ serviceWorkers });
    let port = '0';
    for (const tiles of [2, 4]) {
      const row = (pattern: string) => pattern.repeat(tiles);
      writeFileSync(
        file,
        `kmahjongg-layout-v1.1\nw${2 * tiles}\nh2\nd1\n${row('12')}\n${row('43')}\n`,
      );
      const command = await startCommand(['mahjong', '-f', file], port);
      port = new URL(command.address).port;
      const page = await visit.context.newPage();
      await page.goto(command.address);
      await page.locator('[data-tile]').first().waitFor();
      expect(await page.locator('[data-tile]').count()).toBe(tiles);
      await untilStored(page);
      expect((await storedFiles(page)).join()).not.toContain('mine.layout');
      await page.close();
      await command.stop();
    }
  });
});

describe('the arcade', () => {
  it('can be installed, and opens in its own folder', async () => {
    const visit = await startVisit({ profile: newProfile(), serviceWorkers });
    const page = await visit.open();
    const session = await visit.context.newCDPSession(page);
    const { errors, manifest } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: visit.site.address, scope: visit.site.address });
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({
      installabilityErrors: [],
    });

    const icons = await page.evaluate(async () => {
      const listed = (await (await fetch('manifest.webmanifest')).json()).icons;
      const apple = document.querySelector<HTMLLinkElement>('[rel="apple-touch-icon"]')!.href;
      const measure = async ({ src, sizes }: { src: string; sizes: string }) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return { stated: sizes, real: `${width}x${height}` };
      };
      return Promise.all([...listed, { src: apple, sizes: '180x180' }].map(measure));
    });
    expect(icons.map(({ real }) => real)).toEqual(icons.map(({ stated }) => stated));
  });
});
