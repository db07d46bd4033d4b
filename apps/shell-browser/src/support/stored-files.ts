import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD } from '@parlour/tools';
import type { Page } from 'playwright-core';
import { eventually } from './eventually';

/** The address of everything in the browser's caches. */
export function storedFiles(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => url);
  });
}

/** Waits until the service worker has stored every file that the build lists for every visitor. */
export async function untilStored(page: Page): Promise<void> {
  const { assetGroups } = JSON.parse(readFileSync(join(BUILD, 'ngsw.json'), 'utf8'));
  const wanted = assetGroups[0].urls.map((file: string) => new URL(file, page.url()).href);
  await eventually(async () => {
    const stored = await storedFiles(page);
    expect(wanted.filter((file: string) => !stored.includes(file))).toEqual([]);
  }, 40_000);
}
