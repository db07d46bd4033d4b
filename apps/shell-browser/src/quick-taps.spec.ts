import type { Locator, Page } from 'playwright-core';
import { startVisit } from './support';
import { timedMonkey } from './support/games';
import { button } from './support/screen';
import { Table } from './support/table';

const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  reducedMotion: 'no-preference',
} as const;

async function middleOf(control: Locator) {
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** The taps carry their own times, so a slow machine does not break the run. */
async function thumbOn(page: Page) {
  const browser = await page.context().newCDPSession(page);
  const heard = await page.evaluateHandle(() => {
    const clicks = { aimed: 0, delivered: [] as string[] };
    addEventListener('click', () => clicks.aimed++, { capture: true });
    addEventListener('click', ({ target }) => {
      const command = (target as Element).closest('.button');
      if (command) clicks.delivered.push(command.textContent.trim());
    });
    return clicks;
  });
  let timestamp = Date.now() / 1000;
  let taps = 0;
  return {
    delivered: () => heard.evaluate(({ delivered }) => delivered),
    /** Lets the thumb's clock catch up with the page's, and then rest. */
    rest: () => (timestamp = Math.max(timestamp, Date.now() / 1000) + 1),
    async tap(spot: { x: number; y: number }) {
      timestamp += 0.2;
      for (const touchPoints of [[spot], []]) {
        const type = touchPoints.length > 0 ? 'touchStart' : 'touchEnd';
        await browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      }
      await page.waitForFunction(({ clicks, count }) => clicks.aimed === count, {
        clicks: heard,
        count: ++taps,
      });
    },
  };
}

it('a thumb that steers through the end of a game leaves the result on screen', async () => {
  const visit = await startVisit(PHONE);
  const home = await visit.open();
  await home.evaluate(() => localStorage.setItem('parlour.settings.arrowPad', 'true'));
  await home.close();
  const table = await Table.start(visit, timedMonkey);
  const left = await middleOf(table.button('Left'));
  const right = await middleOf(table.button('Right'));
  const runOut = await table.nearTheEnd();
  const thumb = await thumbOn(table.page);

  // By its own clock, the thumb is still going after the last look at the board.
  for (let taps = 0; taps < 20; taps++) await thumb.tap(taps % 2 ? right : left);
  await runOut();
  await table.moveOn();
  const again = await middleOf(table.button('Play again'));
  const quit = await middleOf(table.button('Quit'));
  for (const spot of [left, right, left, right, quit, again]) await thumb.tap(spot);
  expect(await thumb.delivered()).toEqual([]);

  thumb.rest();
  await thumb.tap(again);
  await table.page.waitForURL(/\/play$/);
});

it('a double tap on "Play" starts the clocks, and no more', async () => {
  const page = await (await startVisit(PHONE)).open('monkey-banana');
  await button(page, 'Start').press('Enter');
  const play = await middleOf(button(page, 'Play'));
  const thumb = await thumbOn(page);

  await thumb.tap(play);
  await button(page, 'Restart').waitFor();
  await thumb.tap(play);
  expect(await thumb.delivered()).toHaveLength(1);

  thumb.rest();
  await thumb.tap(play);
  await page.getByRole('alertdialog').waitFor();
});
