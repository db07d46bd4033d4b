import { TestBed } from '@angular/core/testing';
import { Store } from '@ngrx/store';
import {
  exposedTiles,
  tilesOnBoard,
  type Dealing,
  type Face,
  type Layout,
} from '@parlour/mahjong/model';
import { createPlaythroughFeature } from '@parlour/shared/playthrough';
import { begin } from '@parlour/shared/rules';
import { provideArcade } from '@parlour/shared/store';
import { MahjongController } from './mahjong.controller';
import { mahjongFeature } from './mahjong.feature';
import { provideMahjong } from './providers';

const row = (length: number): Layout => ({
  name: 'Row',
  places: Array.from({ length }, (_, tile) => [0, 2 * tile, 0]),
});
const STACK: Layout = { name: 'Stack', places: [0, 1].map((z) => [z, 0, 0]) };

/** Tiles 0, 1 and 2 touch in a row, 3 and 4 lie apart, and 5 lies on 4. */
const BENCH: Layout = {
  name: 'Bench',
  places: [...row(3).places, [0, 8, 0], [0, 12, 0], [1, 12, 0]],
};
const WINNABLE: Face[] = ['dots-1', 'dots-3', 'dots-1', 'dots-2', 'dots-3', 'dots-2'];
const DOOMED: Face[] = ['dots-1', 'dots-2', 'dots-1', 'dots-2', 'dots-3', 'dots-3'];

let game: MahjongController;

const current = () => game.playthrough.current()!;
const tilesLeft = () => tilesOnBoard(current().state.board);
const settle = () => jest.advanceTimersByTimeAsync(0);

function visit() {
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({ providers: [provideArcade(), provideMahjong()] });
  game = TestBed.inject(MahjongController);
}

async function start(layout: Layout, dealing: Dealing = 'winnable', seed?: string) {
  game.playthrough.showBoard();
  game.playthrough.start({ options: { layout, dealing, mode: 'relaxed' }, seed });
  await settle();
}

/** Puts chosen faces on the bench, in place of the dealer. */
function lay(faces: Face[], { actions } = mahjongFeature) {
  const setup = { layout: BENCH, dealing: 'random', mode: 'classic', faces } as const;
  const header = { id: 'id', playerId: 'guest', player: 'Guest', seeding: 'fixed' } as const;
  const dealt = { ...header, ...begin(mahjongFeature.game.rules, setup, 1) };
  TestBed.inject(Store).dispatch(
    actions.started({ game: dealt, replaces: null, now: performance.now() }),
  );
}

function click(...tiles: number[]) {
  for (const tile of tiles) game.click(tile);
}

beforeEach(() => {
  jest.useFakeTimers();
  visit();
});

describe('a click', () => {
  it.each([
    ['on an exposed tile selects it', [0], 0, { kind: 'select', tile: 0 }],
    ['on the selected tile deselects it', [0, 0], null, { kind: 'deselect', tile: 0 }],
    ['on a tile that does not match moves the selection', [0, 3], 3, { kind: 'select', tile: 3 }],
    ['on a hemmed tile shows its neighbours', [0, 1], 0, { kind: 'blocked', beside: [0, 2] }],
    ['on a covered tile shows what covers it', [4], null, { kind: 'blocked', above: [5] }],
    ['on no tile does nothing', [0, 99], 0, { kind: 'select', tile: 0 }],
  ])('%s, and is no move', (_, tiles, selected, lastClick) => {
    lay(WINNABLE);
    click(...tiles);

    expect(game.selected()).toBe(selected);
    expect(game.lastClick()).toMatchObject(lastClick);
    expect(current().record.moves).toEqual([]);
  });

  it('on a matching tile removes both at once, and neither can be clicked again', () => {
    lay(WINNABLE);
    click(0, 2, 2, 0);
    expect(tilesLeft()).toEqual([1, 3, 4, 5]);
    expect([game.selected(), game.lastClick()]).toEqual([null, { kind: 'remove', pair: [0, 2] }]);
  });

  it('on a matching tile that is covered removes nothing', () => {
    lay(DOOMED);
    click(5, 4);
    expect([game.selected(), tilesLeft().length]).toEqual([5, 6]);
  });

  it('does nothing before a game, or in a paused one', () => {
    click(0);
    lay(WINNABLE);
    game.playthrough.pause();
    click(0);
    expect([game.selected(), game.lastClick()]).toEqual([null, null]);
  });

  it("is forgotten on a new deal, but not on another game's", () => {
    lay(WINNABLE);
    click(0);
    const rules = { ...mahjongFeature.game.rules, id: 'other' };
    lay(WINNABLE, createPlaythroughFeature({ ...mahjongFeature.game, rules }));
    expect(game.selected()).toBe(0);
    lay(WINNABLE);
    expect([game.selected(), game.lastClick()]).toEqual([null, null]);
  });
});

describe('the end', () => {
  it('is a win on an empty board, at the time of the last pair', () => {
    lay(WINNABLE);
    click(0, 2, 3, 5, 1);
    jest.advanceTimersByTime(65_400);
    click(4);

    expect(game.playthrough.finished()?.outcome).toMatchObject({
      result: 'win',
      kind: 'cleared',
      figures: { seconds: 65, helpUsed: false },
    });
    expect(jest.getTimerCount()).toBe(0);
  });

  it('is a loss with no pair left, and the board then ignores clicks', () => {
    lay(DOOMED);
    click(0, 2, 1, 3);
    expect(game.playthrough.finished()?.outcome.result).toBe('loss');

    click(5, 4);
    expect([game.selected(), game.lastClick()?.kind, tilesLeft()]).toEqual([
      null,
      'remove',
      [4, 5],
    ]);
  });
});

describe('a new game', () => {
  it.each(['winnable', 'random'] as const)(
    'on the same %s deal has the same faces, and ranks with fixed seeds',
    async (dealing) => {
      await start(row(40), dealing);
      const before = current();
      for (let pairs = 0; pairs < 20; pairs++) click(...exposedTiles(current().state.board));
      game.playthrough.move({ kind: 'concede' });
      game.replayDeal();
      await settle();

      expect(current().id).not.toBe(before.id);
      expect(current().record.setup).toEqual(before.record.setup);
      expect([before.seeding, current().seeding]).toEqual(['random', 'fixed']);
    },
  );

  it('does not come of asking for the same deal, or a random one, out of turn', async () => {
    game.replayDeal();
    game.dealAtRandom();

    await settle();
    expect(game.playthrough.current()).toBeNull();
  });
});

describe('a shape with no winnable deal', () => {
  it.each([
    [undefined, { seeding: 'random' }],
    ['0', { seeding: 'fixed', record: { seed: 0 } }],
  ])('is refused, with the offer of a random deal (seed %s)', async (seed, expected) => {
    await start(STACK, 'winnable', seed);
    expect(game.playthrough.obstacle()).toMatchObject({
      reason: expect.stringContaining('No deal that can be won'),
    });
    expect([game.playthrough.current(), game.canDealAtRandom()]).toEqual([null, true]);

    game.dealAtRandom();
    await settle();
    expect(current()).toMatchObject({ player: 'Guest', ...expected });
    expect(current().record.setup).toMatchObject({
      layout: STACK,
      dealing: 'random',
      mode: 'relaxed',
    });
    expect(game.canDealAtRandom()).toBe(false);
  });

  it('leaves the game under way untouched', async () => {
    await start(row(4));
    const before = current();
    game.playthrough.start({ options: { layout: STACK, dealing: 'winnable', mode: 'classic' } });
    await settle();
    expect(game.canDealAtRandom()).toBe(true);
    expect(current()).toBe(before);
  });

  it('is the only failure that brings the offer', async () => {
    await start(row(4), 'winnable', 'bad seed');
    expect(game.playthrough.obstacle()?.kind).toBe('failed');
    expect(game.canDealAtRandom()).toBe(false);
  });
});

describe('the tile set', () => {
  it('is classic until another is chosen, which is remembered', () => {
    expect(game.tileSet()).toBe('classic');
    game.useTileSet('large-print');
    expect(game.tileSet()).toBe('large-print');
    visit();
    expect(game.tileSet()).toBe('large-print');
  });
});

describe('the shading of blocked tiles', () => {
  it('is off until it is asked for, which is remembered', () => {
    expect(game.shadesBlocked()).toBe(false);
    game.shadeBlocked(true);
    visit();
    expect(game.shadesBlocked()).toBe(true);
  });
});
