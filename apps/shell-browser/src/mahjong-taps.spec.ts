import { builtInLayouts } from '@parlour/mahjong/layouts';
import { startVisit } from './support';

it('on a phone, the middle of every free tile of every built-in layout belongs to that tile', async () => {
  const page = await (await startVisit()).open('');
  await page.setViewportSize({ width: 360, height: 640 });
  for (const { id, layout } of builtInLayouts()) {
    await page.evaluate((name) => (location.hash = `#/mahjong?start=1&layout=${name}`), id);
    await page.locator(`[data-tile="${layout.places.length - 1}"]`).waitFor();
    const hits = await page.locator('[data-tile][aria-pressed]').evaluateAll((tiles) =>
      tiles.map((tile) => {
        const { left, top, width, height } = tile.querySelector('svg')!.getBoundingClientRect();
        return (
          document.elementFromPoint(left + width / 2, top + height / 2)?.closest('button') === tile
        );
      }),
    );
    expect({ id, hits: new Set(hits) }).toEqual({ id, hits: new Set([true]) });
    await page.getByRole('button', { name: 'Quit' }).press('Enter');
    await page.locator('pl-home').waitFor();
  }
});
