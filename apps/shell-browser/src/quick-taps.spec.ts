import { startVisit } from './support';
import { timedMonkey } from './support/games';
import { Table } from './support/table';

it('a run of taps through the end of a game leaves the result on screen', async () => {
  const visit = await startVisit({ viewport: { width: 360, height: 640 }, hasTouch: true });
  const table = await Table.start(visit, timedMonkey);
  const { page } = table;
  const down = (await table.button('Down').boundingBox())!;
  const spot = { x: down.x + down.width / 2, y: down.y + down.height / 2 };

  // The taps carry their own times, so a slow machine does not break the run.
  const browser = await visit.context.newCDPSession(page);
  let timestamp = Date.now() / 1000;
  async function tapAfter(seconds: number) {
    timestamp += seconds;
    for (const touchPoints of [[spot], []]) {
      const type = touchPoints.length > 0 ? 'touchStart' : 'touchEnd';
      await browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
  }

  for (let tap = 0; tap < 3; tap++) await tapAfter(0.2);
  await table.finish();
  const clicks = await table.button('Continue').evaluateHandle((button) => {
    const heard = { aimed: 0, delivered: 0 };
    const aim = ({ target }: Event) => (heard.aimed += Number(button.contains(target as Node)));
    document.addEventListener('click', aim, { capture: true });
    button.addEventListener('click', () => heard.delivered++);
    return heard;
  });
  for (let tap = 0; tap < 4; tap++) await tapAfter(0.2);
  await page.waitForFunction((heard) => heard.aimed === 4 || heard.delivered > 0, clicks);
  expect(await clicks.jsonValue()).toEqual({ aimed: 4, delivered: 0 });

  await tapAfter(1);
  await page.waitForURL(/\/final$/);
});
