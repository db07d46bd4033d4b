import { classicDistribution, shareBelow } from './distribution';

const distribution = classicDistribution();
const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

/** Counts all 25^20 games in whole numbers, toss by toss, by the squares taken in each ring. */
function gamesByTotal(): bigint[] {
  let games = new Map([['0,0,0', 1n]]);
  for (let tossed = 0; tossed < 20; tossed++) {
    const next = new Map<string, bigint>();
    for (const [key, count] of games) {
      const [outer, inner, centre] = key.split(',').map(Number) as [number, number, number];
      const add = (taken: number[], squares: number) => {
        if (squares > 0)
          next.set(`${taken}`, (next.get(`${taken}`) ?? 0n) + count * BigInt(squares));
      };
      add([outer, inner, centre], outer + inner + centre);
      add([outer + 1, inner, centre], 16 - outer);
      add([outer, inner + 1, centre], 8 - inner);
      add([outer, inner, centre + 1], 1 - centre);
    }
    games = next;
  }
  const totals = Array<bigint>(31).fill(0n);
  for (const [key, count] of games) {
    totals[sum(key.split(',').map((taken, ring) => Number(taken) * (ring + 1)))]! += count;
  }
  return totals;
}

describe('the distribution of classic totals', () => {
  const mean = sum(distribution.map((chance, total) => chance * total));

  it('accounts for every game', () => {
    expect(sum(distribution)).toBeCloseTo(1, 14);
  });

  it('has a mean of 19.53, which is the 35 points times the chance that a square is hit', () => {
    expect(mean.toFixed(2)).toBe('19.53');
    expect(mean).toBeCloseTo(35 * (1 - (24 / 25) ** 20), 12);
  });

  it('has a standard deviation of 2.50', () => {
    const variance = sum(distribution.map((chance, total) => chance * (total - mean) ** 2));
    expect(Math.sqrt(variance).toFixed(2)).toBe('2.50');
  });

  it('runs from 1 to 30', () => {
    expect(distribution.map((chance) => chance > 0)).toEqual([false, ...Array(30).fill(true)]);
  });

  it('agrees to twelve digits with a count of every possible game, even in its tails', () => {
    const games = gamesByTotal();
    const all = games.reduce((total, count) => total + count);
    expect(all).toBe(25n ** 20n);
    for (let total = 1; total <= 30; total++) {
      expect(distribution[total]! / (Number(games[total]) / Number(all))).toBeCloseTo(1, 12);
    }
  });
});

describe('the share of games below a total', () => {
  it('leaves out the games that tie with it', () => {
    const shares = [0, 1, 2, 3].map((total) => shareBelow([0, 0.25, 0.5, 0.25], total));
    expect(shares).toEqual([0, 0, 0.25, 0.75]);
  });

  it('is none for the lowest total, and not quite all for the highest', () => {
    expect(shareBelow(distribution, 1)).toBe(0);
    expect(shareBelow(distribution, 30)).toBeLessThan(1);
  });
});
