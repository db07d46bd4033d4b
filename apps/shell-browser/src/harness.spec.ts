import type { Page } from 'playwright-core';
import { crash, eventually, limitStorage, newProfile, startVisit } from './support';
import { cleanUp } from './support/clean-up';

/** Stores 200 kB that cannot be compressed, and says how that went. */
const store = (page: Page) =>
  page.evaluate(async () => {
    const noise = [1, 2, 3, 4].map(() => crypto.getRandomValues(new Uint8Array(50_000)));
    try {
      await (await caches.open('test')).put('noise', new Response(new Blob(noise)));
      return 'stored';
    } catch (error) {
      return (error as Error).name;
    }
  });

describe('the harness', () => {
  it('fails a test in which the app logs an error', async () => {
    const page = await (await startVisit()).open();
    await page.evaluate(() => console.error('Oh dear'));
    await expect(cleanUp()).rejects.toThrow('Oh dear');
  });

  it('stops the server, and starts it again at the same address', async () => {
    const { site } = await startVisit();
    site.stop();
    await expect(fetch(site.address)).rejects.toThrow('fetch failed');
    await site.restart();
    await eventually(async () => expect((await fetch(site.address)).status).toBe(200));
  });

  it('crashes a tab, and carries on in another', async () => {
    const visit = await startVisit();
    await crash(await visit.open());
    expect(await (await visit.open()).title()).toBe('Parlour');
  });

  it('fills storage', async () => {
    const page = await (await startVisit()).open();
    await limitStorage(page, 100_000);
    expect(await store(page)).toBe('QuotaExceededError');
  });

  it('blocks storage', async () => {
    const page = await (await startVisit({ profile: newProfile({ blockStorage: true }) })).open();
    await expect(page.evaluate(() => localStorage.length)).rejects.toThrow('Access is denied');
  });
});
