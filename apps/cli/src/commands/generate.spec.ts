import { readLayoutFile } from '@parlour/mahjong/formats';
import { generateLayout } from '@parlour/mahjong/generator';
import { parlour } from '../parlour.fixture';

it.each([
  [[], 144, 'wide'],
  [['--tiles', '50', '--tall'], 50, 'tall'],
] as const)(
  'parlour generate --seed 7 %j prints a KMahjongg file of %i tiles',
  async (flags, tiles, shape) => {
    const { out } = await parlour(['generate', '--seed', '7', ...flags]);
    expect(readLayoutFile(new TextEncoder().encode(out), 'file')).toEqual([
      { ok: true, value: { format: 'kmahjongg-1.1', layout: generateLayout(7, tiles, shape) } },
    ]);
  },
);

it.each(['0', '7', '2002', '1e2', 'many'])('parlour generate refuses --tiles %s', async (tiles) => {
  expect(await parlour(['generate', '--seed', '7', '--tiles', tiles])).toEqual({
    out: '',
    errors: expect.stringContaining('an even number from 2 to 2000'),
    code: 2,
  });
});
