import type { Page } from 'playwright-core';
import { eventually, startVisit } from './support';
import { pennyPitch, timedWords } from './support/games';
import { Table, titled } from './support/table';

/** Swaps every text for a font element, as Chrome's translator does, now and as the page changes. */
function translate(page: Page): Promise<void> {
  return page.evaluate(() => {
    const swap = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        const parent = text.parentElement!;
        if (!text.data.trim() || parent.closest('font, svg, script, [translate=no]')) continue;
        const font = document.createElement('font');
        font.textContent = text.data;
        text.replaceWith(font);
      }
    };
    swap();
    new MutationObserver(swap).observe(document.body, { childList: true, subtree: true });
  });
}

it.each(titled([pennyPitch, timedWords]))('%s stays live on a translated page', async (_, game) => {
  const visit = await startVisit();
  const [plain, translated] = [
    await Table.start(await startVisit(), game),
    await Table.start(visit, game),
  ];
  await translate(translated.page);
  for (let move = 0; move < 2; move++) {
    await translated.move();
    await translated.expectPosition(await plain.move());
  }
  expect(await translated.page.locator('main font').count()).toBeGreaterThan(0);
  if (!game.isTimed) return;
  const time = await translated.clock();
  await translated.skip(2000);
  await eventually(async () => expect(await translated.clock()).not.toBe(time));
});

it.each(['light', 'dark'])('forced dark mode leaves the %s theme as it is', async (theme) => {
  const visit = await startVisit({ colorScheme: 'dark' });
  await visit.context.addInitScript((chosen) => {
    if (location.host) localStorage.setItem('parlour.settings.theme', JSON.stringify(chosen));
  }, theme);
  // Without the app's scripts, the page reloads once and then stays at its first paint.
  visit.allowErrors(/\$localize is not defined/);
  await visit.context.route('**/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  const page = await visit.context.newPage();
  await page.goto(visit.site.address);
  await page.getByText('Parlour could not start').waitFor();
  await page.getByRole('heading', { name: 'Parlour' }).waitFor();
  const browser = await visit.context.newCDPSession(page);

  await eventually(async () => {
    await browser.send('Emulation.setAutoDarkModeOverride', { enabled: false });
    const ours = await page.screenshot();
    await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    expect((await page.screenshot()).equals(ours)).toBe(true);
  });
});
