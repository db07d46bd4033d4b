import { createDice, type Dice } from '@parlour/shared/rules';
import { expectUniform, forAll, seeds } from '@parlour/shared/testing';
import { placeOf } from './board';
import { chancesAround, scatter } from './scatter';
import { lastAim, prizeOn, tossAt, totalOf, type PennyPitchState } from './toss';

const SQUARES = Array.from({ length: 25 }, (_, square) => square);
const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);
const fresh = (seed: number): PennyPitchState => ({ mode: 'aim', seed, tosses: [] });

/** The board, with the tenths of a chance on each square. */
function tenthsAround(aim: number) {
  const tenths = Array<string | number>(25).fill('.');
  for (const { square, percent } of chancesAround(aim)) tenths[square] = percent / 10;
  return tenths.join('').match(/.{5}/g)!.join(' ');
}

describe('an aimed penny', () => {
  it('hits its square 2 times in 10, and each of the eight around it once', () => {
    expect(tenthsAround(12)).toBe('..... .111. .121. .111. .....');
    expect(tenthsAround(8)).toBe('..111 ..121 ..111 ..... .....');
  });

  it('is stopped by the rim on the nearest square', () => {
    expect(tenthsAround(2)).toBe('.232. .111. ..... ..... .....');
    expect(tenthsAround(14)).toBe('..... ...12 ...13 ...12 .....');
    expect(tenthsAround(0)).toBe('52... 21... ..... ..... .....');
    expect(tenthsAround(24)).toBe('..... ..... ..... ...12 ...25');
  });

  it.each([12, 2, 20])('lands as often as its chances say, when aimed at square %i', (aim) => {
    // A square with several tenths deals its landings out among them, which makes a fair die.
    const tenths = new Map(chancesAround(aim).map(({ square, percent }) => [square, percent / 10]));
    const samples = Array.from({ length: 50_000 }, (_, seed) => {
      const square = scatter(aim, seed, 7);
      return `${square} ${seed % tenths.get(square)!}`;
    });
    expectUniform(samples, 10);
  });

  it('drifts the same way for every player of a seed, whatever they aim at', () => {
    const driftsOf = (seed: number, aims: number[]) =>
      aims.reduce(tossAt, fresh(seed)).tosses.map(({ square, aim }) => {
        const [to, from] = [placeOf(square), placeOf(aim!)];
        return [to[0] - from[0], to[1] - from[1]];
      });
    forAll(seeds, (seed) => {
      expect(driftsOf(seed, [6, 18, 7, 16, 13])).toEqual(driftsOf(seed, [12, 12, 12, 12, 12]));
    });
  });

  it('scores a square once, as any penny does', () => {
    forAll(seeds, (seed) => {
      const state = Array<number>(20).fill(0).reduce(tossAt, fresh(seed));
      const taken = [...new Set(state.tosses.map(({ square }) => square))];
      expect(totalOf(state)).toBe(sum(taken.map((square) => (square === 6 ? 2 : 1))));
    });
  });

  it('is aimed at the centre at first, and then where the last one was', () => {
    expect(lastAim(fresh(1))).toBe(12);
    expect(lastAim([3, 0].reduce(tossAt, fresh(1)))).toBe(0);
  });

  it('leaves the aim where it was put, wherever it lands', () => {
    forAll(seeds, (seed) => {
      expect(lastAim(tossAt(fresh(seed), 7))).toBe(7);
    });
  });

  it('has its chances listed in the order of the board', () => {
    expect(chancesAround(6).map(({ square }) => square)).toEqual([0, 1, 2, 5, 6, 7, 10, 11, 12]);
  });

  it('is as likely on one square as the next if aimed at random, just like a classic toss', () => {
    const chances = SQUARES.flatMap(chancesAround);
    const percents = SQUARES.map((square) =>
      sum(chances.filter((chance) => chance.square === square).map(({ percent }) => percent)),
    );
    expect(percents).toEqual(Array(25).fill(100));
  });
});

describe('the mean total of 5,000 games', () => {
  const CHANCES = SQUARES.map(chancesAround);

  /** One of the squares that rate highest, given what each square would earn. */
  const best =
    (rate: (aim: number, prizes: number[]) => number) => (state: PennyPitchState, roll: Dice) => {
      const prizes = SQUARES.map((square) => prizeOn(state, square));
      const ratings = SQUARES.map((aim) => rate(aim, prizes));
      const highest = Math.max(...ratings);
      const equals = SQUARES.filter((aim) => ratings[aim] === highest);
      return equals[roll(equals.length)]!;
    };

  // The manual quotes these figures. Their standard errors are under 0.04.
  it.each<[string, string, (state: PennyPitchState, roll: Dice) => number]>([
    ['17.0', 'always at the centre', () => 12],
    ['19.5', 'at random, as in a classic game', (_, roll) => roll(25)],
    ['21.7', 'at the dearest fresh square', best((aim, prizes) => prizes[aim]!)],
    [
      '23.6',
      'where the whole scatter is worth most',
      best((aim, prizes) =>
        sum(CHANCES[aim]!.map(({ square, percent }) => percent * prizes[square]!)),
      ),
    ],
  ])('is %s when aiming %s', (mean, _, choose) => {
    const roll = createDice(2 ** 31);
    const totals = Array.from({ length: 5000 }, (_, seed) => {
      let state = fresh(seed);
      while (state.tosses.length < 20) state = tossAt(state, choose(state, roll));
      return totalOf(state);
    });
    expect((sum(totals) / totals.length).toFixed(1)).toBe(mean);
  });
});
