import type { MahjongSetup, Pair } from '@parlour/mahjong/model';

/** Four flowers, of which tile 3 lies on tile 2. */
export const STEP: Pick<MahjongSetup, 'layout' | 'faces'> = {
  layout: {
    name: 'Step',
    places: [
      [0, 0, 0],
      [0, 4, 0],
      [0, 8, 0],
      [1, 8, 0],
    ],
  },
  faces: ['flower-plum', 'flower-orchid', 'flower-chrysanthemum', 'flower-bamboo'],
};

/** The move that leaves the last two tiles stacked. */
export const BLUNDER: Pair = [0, 1];
