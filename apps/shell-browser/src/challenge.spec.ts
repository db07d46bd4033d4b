import { PLAIN_HOST, startSite, startVisit } from './support';
import { mahjong } from './support/games';
import { Table } from './support/table';

it('a challenge goes from one browser to another over plain HTTP, and never reaches the server', async () => {
  const served = await startSite();
  const site = { ...served, address: served.address.replace('127.0.0.1', PLAIN_HOST) };
  const sender = await Table.start(await startVisit({ site }), mahjong);
  const dealt = await sender.position();
  await sender.finish();
  await sender.moveOn();
  const summary = await sender.result();
  await sender.press('Challenge');
  await sender.press('Copy link');
  await sender.page.getByText('Copied.').waitFor();
  await sender.page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await sender.page.goto(`${site.address}#/mahjong/gallery`);
  const search = sender.page.getByRole('searchbox');
  await search.press('ControlOrMeta+V');
  const link = await search.inputValue();
  expect(link).toContain(`${site.address}#/mahjong/challenge?v=1&game=`);

  const visit = await startVisit({ site });
  const receiver = new Table(await visit.open(link.split('#/')[1]), mahjong);
  await receiver.press('Start');
  await receiver.expectPosition(dealt);
  const position = await receiver.move();
  await receiver.page.reload();
  await receiver.resume();
  await receiver.expectPosition(position);
  await receiver.page.getByText(`To beat: ${summary}`).waitFor();
  expect(visit.requests.filter((url) => url.split('#')[0]!.includes('game='))).toEqual([]);
});
