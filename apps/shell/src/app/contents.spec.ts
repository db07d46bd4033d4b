import { CATALOGUE } from '@parlour/arcade/catalogue';
import type { GameResult } from '@parlour/shared/rules';
import { loadContents } from './contents';

const resultOf = (game: string, rulesVersion: number) =>
  ({ record: { game, rulesVersion, setup: { mode: 'aim' } }, category: 'aim' }) as GameResult;

describe('the contents of a backup', () => {
  it('are checked by the rules of every game in the catalogue', async () => {
    const { games } = await loadContents();
    expect(games.map(({ id }) => id)).toEqual(CATALOGUE.map(({ id }) => id));
  });
});

describe("a score's options", () => {
  it("are exported in its game's own words", async () => {
    const { describeOptions } = await loadContents();
    expect(describeOptions(resultOf('penny-pitch', 1))).toBe('Aim');
  });

  it('are exported as its category when only a newer version knows its rules', async () => {
    const { describeOptions } = await loadContents();
    expect(describeOptions(resultOf('penny-pitch', 999))).toBe('aim');
    expect(describeOptions(resultOf('Unheard of', 1))).toBe('aim');
  });
});

it("details each word of a Word Scramble result, and nothing of another game's", async () => {
  const { describeDetails } = await loadContents();
  const puzzles = [{ accepted: ['crab'], scramble: 'barc', points: 100 }];
  const moves = ['carb', 'crab'].map((text) => ({ at: 0, move: { kind: 'answer', text } }));
  const other = resultOf('penny-pitch', 1);
  const record = {
    ...other.record,
    game: 'word-scramble',
    seed: 1,
    elapsed: 0,
    moves,
    setup: { mode: 'untimed', difficulty: 'easy', puzzles },
  };
  expect([describeDetails({ ...other, record }), describeDetails(other)]).toEqual([
    'CRAB: After tries (carb)',
    '',
  ]);
});
