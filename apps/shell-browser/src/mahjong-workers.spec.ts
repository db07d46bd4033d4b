// Only a real browser shows how a worker fails when its script does not come.
import { startVisit } from './support';

const PAIR = { name: 'pair', mimeType: 'text/plain', buffer: Buffer.from('0 0 0\n0 2 0\n') };

it('Mahjong names a script that does not load, and fetches it again without a reload', async () => {
  const visit = await startVisit();
  visit.allowErrors(/503|worker/i);
  let failuresLeft = Infinity;
  await visit.context.route(/\/worker-\w+\.js$/, (route) =>
    failuresLeft-- > 0 ? route.fulfill({ status: 503 }) : route.continue(),
  );
  const page = await visit.open('mahjong?start=1&layout=sprat&seed=3');
  const hint = page.getByRole('button', { name: 'Hint' });

  await hint.click();
  await page.getByText('The helper did not load.').waitFor();
  failuresLeft = 1;
  await hint.click();
  await page.getByText('Hint: take').waitFor();

  failuresLeft = Infinity;
  await page.evaluate(() => (location.hash = '#/mahjong'));
  await page.getByLabel('Layout files').setInputFiles(PAIR);
  await page.getByText('The file reader did not load.').waitFor();
  await page.getByRole('button', { name: 'OK' }).click();
  failuresLeft = 1;
  await page.getByLabel('Layout files').setInputFiles(PAIR);
  await page.getByRole('heading', { name: '1 layout added' }).waitFor();
  expect(failuresLeft).toBeLessThan(0);
});
