import type { GameResult, Save } from '@parlour/shared/rules';

/** A game of darts in which each letter of `moves` is a move. */
export function save(id: string, moves = 'x'): Save {
  const timed = Array.from(moves, (move, at) => ({ at, move }));
  const record = {
    game: 'darts',
    rulesVersion: 1,
    setup: {},
    seed: 7,
    moves: timed,
    elapsed: 1500,
  };
  return { id, player: 'Zoë', seeding: 'random', savedAt: 1000, record };
}

/** The result of such a game. */
export function result(id: string, moves = 'x'): GameResult {
  const { player, seeding, record } = save(id, moves);
  const outcome = { result: 'win', score: 12, rank: [-12], summary: '12 points' } as const;
  return { id, player, seeding, record, category: 'easy', finishedAt: 2000, outcome };
}
