import { batchesOf, emptyTally, parsePrediction, totalOf, withTrials } from './tally';

const coin = { chances: [0.5, 0.5], run: (seed: number) => seed % 2 };

describe('a tally', () => {
  it('adds up, the same however its trials are split into runs', () => {
    const whole = withTrials(emptyTally(coin, 5), coin, 1111);
    expect(totalOf(whole.counts)).toBe(1111);
    expect(
      [1, 10, 100, 1000].reduce(
        (tally, more) => withTrials(tally, coin, more),
        emptyTally(coin, 5),
      ),
    ).toEqual(whole);
  });

  it('keeps each of its first trials, and few of the later ones', () => {
    const { history } = withTrials(emptyTally(coin, 5), coin, 100_000);
    expect(history.slice(0, 3).map(totalOf)).toEqual([1, 2, 3]);
    expect(history.length).toBeLessThan(250);
  });
});

it.each([1, 10, 100, 1000])('a run of %i comes whole, in small steps', (trials) => {
  expect(totalOf(batchesOf(trials))).toBe(trials);
  expect(Math.max(...batchesOf(trials))).toBeLessThanOrEqual(40);
});

describe('a prediction', () => {
  it.each([
    ['', null],
    [' 32 ', 32],
    ['33,3', 33.3],
    ['12.5 %', 12.5],
    ['５０', 50],
    ['100', 100],
  ])('reads "%s"', (text, value) => {
    expect(parsePrediction(text)).toEqual({ ok: true, value });
  });

  it.each(['101', '-1', 'half', '1/3', '1,000'])('is not "%s"', (text) => {
    expect(parsePrediction(text).ok).toBe(false);
  });
});
