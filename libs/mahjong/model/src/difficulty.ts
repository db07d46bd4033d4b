/** How hard a layout is, from the easiest. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** One of those. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The difficulty of a layout on which a simple strategy wins this share of winnable deals. */
export function difficultyOf(winRate: number): Difficulty {
  if (winRate >= 0.75) return 'easy';
  return winRate >= 0.45 ? 'medium' : 'hard';
}

/** The games by which a player's own layout is rated. Its win rate is then good to about ten points. */
export const RATING_GAMES = 100;
