import '@testing-library/jest-dom';
import { classicDistribution, shareBelow, type Mode } from '@parlour/penny-pitch/model';
import { render, screen } from '@testing-library/angular';
import { describeShare } from './percentile';
import { ScoreChart } from './score-chart';

const chances = classicDistribution();
const wordsFor = (total: number) => describeShare(shareBelow(chances, total), 'games');
const show = (total: number, mode: Mode = 'classic') =>
  render(ScoreChart, { inputs: { total, mode } });

describe('the words for a total', () => {
  it.each([
    [1, 'No games score less'],
    [2, 'Fewer than 1 in 10,000 games score less'],
    [11, 'Fewer than 1 in 10,000 games score less'],
    [12, 'Better than 0.053% of games'],
    [14, 'Better than 0.77% of games'],
    [15, 'Better than 2.2% of games'],
    [18, 'Better than 20% of games'],
    [20, 'Better than 49% of games'],
    [24, 'Better than 94.6% of games'],
    [27, 'Better than 99.85% of games'],
    [30, 'Better than 99.99988% of games'],
  ])('of %i are "%s"', (total, words) => {
    expect(wordsFor(total)).toBe(words);
  });

  it('never claim more than is true, nor much less, and rise with every point', () => {
    let last = 0;
    for (let total = 12; total <= 30; total++) {
      const [said, truth] = [
        Number(/[\d.]+/.exec(wordsFor(total))),
        100 * shareBelow(chances, total),
      ];
      expect(said).toBeLessThanOrEqual(truth);
      expect(truth - said).toBeLessThan(Math.min(truth, 100 - truth) / 10);
      expect(said).toBeGreaterThan(last);
      last = said;
    }
  });
});

describe('the chart of totals', () => {
  it('marks the total, fills the bars that it beats, and says as much to a screen reader', async () => {
    await show(22);
    expect(screen.getByText(/^Better/)).toHaveTextContent(/^Better than 78% of games$/);
    const chart = screen.getByRole('img');
    expect(chart).toHaveAccessibleName(/from 10 to 30\. .* peak at 20 .* Your 22 is marked/);
    expect(chart.querySelectorAll('.beaten')).toHaveLength(12);
    expect(chart.children[12]).toHaveTextContent('22');
  });

  it('reaches down to a total that is unusually low', async () => {
    await show(4, 'aim');
    expect(screen.getByRole('img').firstElementChild).toHaveTextContent('4');
  });

  it('says that an aimed total is set against games without aim', async () => {
    await show(22, 'aim');
    expect(screen.getByText(/^Better/)).toHaveTextContent(
      'Better than 78% of games tossed without aiming',
    );
  });
});
