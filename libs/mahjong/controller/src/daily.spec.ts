import { deal, shapeOf } from '@parlour/mahjong/model';
import { addDays, dailySeed } from '@parlour/shared/rules';
import { dailyOptions } from './daily';

it('each day has a layout of its own, which an upright phone shows without zoom', async () => {
  const { isTall } = await import('@parlour/mahjong/layouts');
  const days = Array.from({ length: 120 }, (_, index) => addDays('2031-07-09', index));
  const options = await Promise.all(days.map(dailyOptions));
  expect(new Set(options.map(({ layout }) => shapeOf(layout))).size).toBe(days.length);
  expect(
    options.filter(
      (each, index) => !isTall(each.layout) || !deal(each, dailySeed(days[index]!)).ok,
    ),
  ).toEqual([]);
});
