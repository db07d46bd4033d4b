import { defaultLayout } from '@parlour/mahjong/defaults';
import { boardAlong, deal, fullBoard, type Trail } from '@parlour/mahjong/model';
import { createDice } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import { endOf, smallBoard, unlimited, wander, wins } from './boards.fixture';
import { canBeWon } from './brute-force.fixture';
import { reviewLoss } from './review';

/** Random games on small boards that were played to a dead end. */
const losses = Array.from({ length: 1000 }, (_, seed) => {
  const roll = createDice(seed);
  return wander(smallBoard([4, 4, 4, 6, 2], roll), Infinity, roll);
}).filter((trail) => !canBeWon(endOf(trail)));

it('a deal that could never be won is blamed on no move', () => {
  const hopeless = losses.filter(({ start }) => !canBeWon(start));
  expect(hopeless.length).toBeGreaterThan(50);
  for (const trail of hopeless) {
    expect(reviewLoss(trail, unlimited)).toEqual({ verdict: 'never-winnable' });
  }
});

it('the move that lost a game is the first after which no search of every move wins', () => {
  const thrown = losses.filter(({ start }) => canBeWon(start));
  const fatalMoves = new Set<number>();
  for (const trail of thrown) {
    const fatal = trail.pairs.findIndex((_, move) => !canBeWon(boardAlong(trail, move + 1)));
    const review = reviewLoss(trail, unlimited);
    expect(review).toMatchObject({
      verdict: 'lost-by-move',
      pair: trail.pairs[fatal],
      movesAgo: trail.pairs.length - fatal,
      win: { start: boardAlong(trail, fatal) },
    });
    expect('win' in review && wins(review.win.start, review.win.pairs)).toBe(true);
    fatalMoves.add(fatal);
  }
  expect(thrown.length).toBeGreaterThan(50);
  expect([...fatalMoves]).toEqual(expect.arrayContaining([0, 1, 2, 3, 4, 5]));
});

it('a review is unknown wherever in it the budget runs out', () => {
  const layout = defaultLayout(false);
  const trails = Array.from({ length: 8 }, (_, seed): Trail => {
    const { faces } = accepted(deal({ layout, dealing: 'winnable', mode: 'classic' }, seed));
    return wander(fullBoard(layout.places, faces), Infinity, createDice(seed));
  }).filter(({ pairs }) => pairs.length < 72);

  const verdicts = trails.flatMap((trail) => {
    let needed = 0;
    reviewLoss(trail, () => ++needed < 0);
    const cuts = [1, Math.ceil(needed / 2), needed].filter((cut) => cut >= 1 && cut <= needed);
    return cuts.map((cut) => {
      let calls = 0;
      return reviewLoss(trail, () => ++calls >= cut).verdict;
    });
  });
  expect(new Set(verdicts)).toEqual(new Set(['unknown']));
});
