// `npm run screenshots`: retakes the README's pictures from the production build.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { serveUnderSubPath } from '../ci/static-server';
import { launchChromium } from '../setup/chromium';
import { main, ROOT } from '../setup/programs';

/** Each picture's name, and the address that shows it. */
const SHOTS = { home: '', mahjong: 'mahjong?start=1&layout=turtle&seed=4' };

async function takeAll(): Promise<void> {
  const browser = await launchChromium();
  const server = await serveUnderSubPath(join(ROOT, 'dist', 'apps', 'shell', 'browser'));
  try {
    for (const [name, route] of Object.entries(SHOTS)) {
      const page = await browser.newPage({ viewport: { width: 1200, height: 820 } });
      await page.goto(`${server.address}#/${route}`, { waitUntil: 'networkidle' });
      await save(page, name);
    }
  } finally {
    server.close();
    await browser.close();
  }
}

async function save(page: Page, name: string): Promise<void> {
  const path = join(ROOT, 'docs', 'screenshots', `${name}.jpg`);
  await page.screenshot({ path, quality: 85, animations: 'disabled' });
  console.log(path);
}

main(() => takeAll().then(() => true));
