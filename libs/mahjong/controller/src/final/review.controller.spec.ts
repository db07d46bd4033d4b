import { TestBed } from '@angular/core/testing';
import { Store } from '@ngrx/store';
import { Solver } from '@parlour/mahjong/data';
import { boardAlong, tilesOnBoard, type Pair } from '@parlour/mahjong/model';
import { provideArcade } from '@parlour/shared/store';
import { of } from 'rxjs';
import { BLUNDER, dealt, NEVER_WINNABLE, OTHER_SPARE, SPARE } from '../cross.fixture';
import { MahjongController } from '../mahjong.controller';
import { HelpController } from '../play/help.controller';
import { provideMahjong } from '../providers';
import { ReviewController } from './review.controller';

const PAIR_TIME = 900;

let game: MahjongController;
let lookBack: ReviewController;

const lay = (...deal: Parameters<typeof dealt>) => TestBed.inject(Store).dispatch(dealt(...deal));
const take = (...pairs: Pair[]) => pairs.flat().forEach((tile) => game.click(tile));
const answer = () => jest.advanceTimersByTime(0);
const line = () => [lookBack.shown(), lookBack.isPlaying()];

function lose(...deal: Parameters<typeof lay>) {
  lay(...deal);
  take(SPARE, BLUNDER, OTHER_SPARE);
}

beforeEach(() => {
  jest.useFakeTimers();
  TestBed.configureTestingModule({ providers: [provideArcade(), provideMahjong()] });
  game = TestBed.inject(MahjongController);
  lookBack = TestBed.inject(ReviewController);
});

describe('the review', () => {
  it('names the losing move, with a line that wins from just before it', () => {
    lose();
    expect(lookBack.review()).toBeNull();
    answer();
    const review = lookBack.review();
    if (review?.verdict !== 'lost-by-move') throw new Error('No losing move was found.');
    expect(review).toMatchObject({ pair: BLUNDER, movesAgo: 2 });

    lay();
    take(SPARE);
    expect(game.playthrough.current()?.state.board).toEqual(boardAlong(review.win, 0));
    take(...review.win.pairs);
    answer();
    expect(game.playthrough.finished()?.outcome.result).toBe('win');
    expect(lookBack.review()).toBeNull();
  });

  it('is asked for again after the solver has failed', () => {
    jest.spyOn(TestBed.inject(Solver), 'review').mockReturnValueOnce(of({ verdict: 'not-loaded' }));
    lose();
    expect(lookBack.review()).toEqual({ verdict: 'not-loaded' });
    lookBack.retry();
    answer();
    expect(lookBack.review()).toMatchObject({ pair: BLUNDER });
  });

  it('of a Relaxed game waits until it is given up', () => {
    lose('relaxed');
    answer();
    expect(lookBack.review()).toBeNull();
    TestBed.inject(HelpController).concede();
    answer();
    expect(lookBack.review()).toMatchObject({ pair: BLUNDER });
  });

  it('says that a deal never could be won, and never shows that of the game before', () => {
    lose();
    answer();
    lose('classic', NEVER_WINNABLE);
    expect(lookBack.review()).toBeNull();
    answer();
    expect(lookBack.review()).toEqual({ verdict: 'never-winnable' });
  });

  it('says so when the solver cannot tell', () => {
    jest.spyOn(TestBed.inject(Solver), 'review').mockReturnValue(of({ verdict: 'unknown' }));
    lose();
    expect(lookBack.review()).toEqual({ verdict: 'unknown' });
  });
});

describe('a winning line of four pairs', () => {
  beforeEach(() => {
    lose();
    answer();
    lookBack.open();
  });

  it('plays a pair at a time, and stops by itself at the end', () => {
    expect(line()).toEqual([0, true]);
    jest.advanceTimersByTime(PAIR_TIME);
    expect(line()).toEqual([1, true]);
    jest.advanceTimersByTime(3 * PAIR_TIME);
    expect([line(), jest.getTimerCount()]).toEqual([[4, false], 0]);
  });

  it('can be paused, stepped and played on', () => {
    lookBack.toggle();
    lookBack.step();
    expect([line(), jest.getTimerCount()]).toEqual([[1, false], 0]);
    lookBack.toggle();
    jest.advanceTimersByTime(PAIR_TIME);
    expect(line()).toEqual([2, true]);
  });

  it('steps no further than its end, and plays again from its start', () => {
    for (let press = 0; press < 6; press++) lookBack.step();
    expect(line()).toEqual([4, false]);
    lookBack.toggle();
    expect(line()).toEqual([0, true]);
  });

  it.each([
    ['it is closed', () => lookBack.close()],
    ['the screen is left', () => game.playthrough.leave()],
    ['another game ends', () => lose()],
  ])('leaves no timer running once %s', (_event, happen) => {
    happen();
    answer();
    expect([line(), jest.getTimerCount()]).toEqual([[null, false], 0]);
  });
});

describe('a second try', () => {
  it('is a new game with help, from the last position that could be won, and the loss stands', async () => {
    lose();
    answer();
    const lost = game.playthrough.finished()!;
    lookBack.tryAgain();
    while (game.playthrough.current()?.id === lost.id) await jest.advanceTimersByTimeAsync(0);

    const { state, seeding } = game.playthrough.current()!;
    expect([tilesOnBoard(state.board), state.helpUsed, seeding]).toEqual([
      [0, 1, 2, 3, 6, 7, 8, 9],
      true,
      'fixed',
    ]);
    expect(game.playthrough.finished()).toBe(lost);
  });

  it('is not to be had of a deal that could never be won', () => {
    lose('classic', NEVER_WINNABLE);
    answer();
    lookBack.tryAgain();
    expect(game.playthrough.obstacle()).toBeNull();
  });
});
