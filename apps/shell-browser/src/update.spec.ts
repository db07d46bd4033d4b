import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { eventually, startVisit } from './support';
import { playFirstMove } from './support/first-move';
import { mahjong, pennyPitch, timedMonkey, timedWords } from './support/games';
import { newRelease, releaseIn } from './support/release';
import { goTo, press } from './support/screen';
import { untilStored } from './support/stored-files';

const notice = (page: Page) => page.getByRole('region', { name: 'Update' });

/** A first visit, whose files have all been stored. */
async function settleIn(route = '') {
  const visit = await startVisit({ serviceWorkers: 'allow' });
  const page = await visit.open(route);
  await untilStored(page);
  return { visit, page, site: visit.site };
}

/** A tab without a window is never hidden, so this stands in for coming back to it. */
const comeBack = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Comes back to a tab until the worker tells `listener` something, as a check may be under way. */
async function checkUntil(page: Page, news: string, listener = page): Promise<void> {
  const heard = await listener.evaluateHandle(() => {
    const types: string[] = [];
    navigator.serviceWorker.addEventListener('message', ({ data }) => types.push(data.type));
    return types;
  });
  await eventually(async () => {
    await comeBack(page);
    expect(await heard.jsonValue()).toContain(news);
  });
}

async function reload(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
}

describe('an update', () => {
  it('is offered on coming back to the tab, and taken by a reload, even offline', async () => {
    const { page, site } = await settleIn();
    await checkUntil(page, 'NO_NEW_VERSION_DETECTED');
    expect(await notice(page).count()).toBe(0);

    await site.restart(newRelease('second'));
    await checkUntil(page, 'VERSION_READY');
    expect(await notice(page).textContent()).toContain('A new version of Parlour is ready.');
    expect(await releaseIn(page)).toBeNull();

    site.stop();
    await reload(page);
    expect(await releaseIn(page)).toBe('second');
    await playFirstMove(page, mahjong);
  });

  it('is looked for on leaving a game, and can be put off with nothing broken', async () => {
    const { page, site } = await settleIn('penny-pitch');
    await checkUntil(page, 'OPERATION_COMPLETED');
    await playFirstMove(page, pennyPitch);
    await site.restart(newRelease('second'));
    await goTo(page, '');
    await press(page, 'Later');
    await notice(page).waitFor({ state: 'detached' });
    expect(await page.evaluate(() => document.activeElement!.tagName)).not.toBe('BODY');

    // The server no longer has this version's Mahjong or solver.
    await playFirstMove(page, mahjong);
    expect(await releaseIn(page)).toBeNull();
  });

  it('waits for the end of a game, though another tab has taken it', async () => {
    const { visit, page, site } = await settleIn('penny-pitch');
    await playFirstMove(page, pennyPitch);
    const other = await visit.open();
    await site.restart(newRelease('second'));
    await checkUntil(other, 'VERSION_READY', page);
    await other.reload();
    expect(await releaseIn(other)).toBe('second');

    await press(page, 'Toss');
    await page.getByRole('group', { name: 'Tosses left' }).getByText('18').waitFor();
    expect(await notice(page).count()).toBe(0);
    expect(await releaseIn(page)).toBeNull();
    await goTo(page, '');
    await notice(page).waitFor();
  });

  it('is not offered while half uploaded, and is once it is whole', async () => {
    const { page, site } = await settleIn();
    const partial = newRelease('second');
    rmSync(
      join(
        partial,
        readdirSync(partial).find((file) => file.startsWith('main-'))!,
      ),
    );
    await site.restart(partial);
    await checkUntil(page, 'VERSION_INSTALLATION_FAILED');
    await playFirstMove(page, timedWords);
    await goTo(page, '');
    await page.getByRole('heading', { name: 'Parlour', level: 1 }).waitFor();
    expect(await notice(page).count()).toBe(0);

    await site.restart(newRelease('second'));
    await checkUntil(page, 'VERSION_READY');
    await reload(page);
    expect(await releaseIn(page)).toBe('second');
  });
});

describe('a version whose files are gone from both browser and server', () => {
  it('says so, and a reload mends it', async () => {
    // Home would have fetched every game.
    const { visit, page, site } = await settleIn('players');
    await checkUntil(page, 'OPERATION_COMPLETED');
    visit.allowErrors(/chunk-/);
    await page.evaluate(async () => {
      for (const name of await caches.keys()) {
        const store = await caches.open(name);
        for (const file of await store.keys())
          if (file.url.endsWith('.js')) await store.delete(file);
      }
    });
    await (await visit.context.newCDPSession(page)).send('Network.clearBrowserCache');
    await site.restart(newRelease('second'));

    await goTo(page, 'monkey-banana');
    await notice(page).getByText('Part of Parlour is missing.').waitFor();
    await reload(page);
    expect(await releaseIn(page)).toBe('second');
    await playFirstMove(page, timedMonkey);
  });
});
