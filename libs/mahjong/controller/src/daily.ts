import type { MahjongOptions } from '@parlour/mahjong/model';
import { dailySeed } from '@parlour/shared/rules';

const TILES = 120;

/** A day's own layout, named after its date. It is tall, so that an upright phone needs no zoom. */
export async function dailyOptions(day: string): Promise<MahjongOptions> {
  const { generateLayout } = await import('@parlour/mahjong/generator');
  const { places } = generateLayout(dailySeed(day), TILES, 'tall');
  return { layout: { name: day, places }, dealing: 'winnable', mode: 'classic' };
}
