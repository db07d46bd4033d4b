import { TestBed } from '@angular/core/testing';
import { pack } from '@parlour/shared/links';
import { provideArcade } from '@parlour/shared/playthrough';
import { labelOf, writeSharedList, type SharedList } from '@parlour/word-scramble/model';
import { waitFor } from '@testing-library/angular';
import { provideWordScramble } from '../providers';
import { WordScrambleController } from '../word-scramble.controller';
import { ListController } from './list.controller';

const LIST: SharedList = { name: 'Sea', mode: 'untimed', words: [['ice cream', 'Cold']] };
const OPTIONS = { mode: 'untimed', list: labelOf(LIST) } as const;
const NO_ADDRESS = { list: null, own: null };

let own: ListController;
let game: WordScrambleController;

const current = () => game.playthrough.current();

async function start() {
  own.keep(LIST);
  game.playthrough.start({ player: 'AL', options: OPTIONS }, '7');
  await waitFor(() => expect(current()).not.toBeNull());
}

beforeEach(() => {
  Object.assign(globalThis, { fetch: async () => ({ ok: true, json: async () => ['ec'] }) });
  TestBed.configureTestingModule({ providers: [provideArcade(), provideWordScramble()] });
  own = TestBed.inject(ListController);
  game = TestBed.inject(WordScrambleController);
});

describe('kept lists', () => {
  it('stand in the order of their names, and an edit replaces its original', () => {
    const tenth: SharedList = { ...LIST, name: 'Week 10', words: [['crab']] };
    const ninth: SharedList = { ...LIST, name: 'Week 9', words: [['gull'], ['Ice cream']] };
    own.keep(tenth);
    own.keep(LIST);
    own.keep(ninth, LIST);
    expect(own.lists()).toEqual([ninth, tenth]);

    own.remove(ninth);
    own.remove(tenth);
    expect([own.lists(), Object.keys(localStorage)]).toEqual([[], []]);
  });

  it('are not replaced by other words that were pasted over them', () => {
    own.keep(LIST);
    own.keep({ ...LIST, words: [['crab']] }, LIST);
    expect(own.lists()).toHaveLength(2);
  });

  it('keep their name and mode when the same words arrive again', () => {
    own.adopt(LIST);
    own.adopt({ ...LIST, name: 'Other', mode: 'classic' });
    expect(own.lists()).toEqual([LIST]);
  });

  it('load around one that is damaged, and one of a newer version, which stays', () => {
    const newer = JSON.stringify({ ...writeSharedList(LIST), version: 99 });
    localStorage.setItem('parlour.word-scramble.list.a', '{"words":');
    localStorage.setItem('parlour.word-scramble.list.b', newer);
    own.keep(LIST);
    expect(own.lists()).toEqual([LIST]);
    expect(localStorage.getItem('parlour.word-scramble.list.b')).toBe(newer);
  });
});

describe('the list on offer', () => {
  it('is the one in a link, which stores nothing', async () => {
    const link = await own.linkTo(LIST);
    const list = new URLSearchParams(link!.split('?')[1]).get('list');
    expect(await own.offered({ list, own: null }, null)).toEqual({ ok: true, value: LIST });
    expect(own.lists()).toEqual([]);
  });

  it.each([
    ['newer', { ...writeSharedList(LIST), version: 99 }, 'newer version'],
    ['oversized', { ...writeSharedList(LIST), words: Array(2001).fill(['ab']) }, 'limit is 2,000'],
    ['of something else', { game: 'mahjong' }, 'not a word list'],
  ])('is refused if its link is %s', async (_fault, value, words) => {
    expect(await own.offered({ list: await pack(value), own: null }, null)).toMatchObject({
      reason: expect.stringContaining(words),
    });
  });

  it('is a kept one by its id, which means nothing in another browser', async () => {
    const address = { list: null, own: own.keep(LIST) };
    expect(await own.offered(address, null)).toMatchObject({ value: LIST });
    own.remove(LIST);
    expect(await own.offered(address, null)).toMatchObject({
      reason: expect.stringContaining('not kept in this browser'),
    });
  });

  it('is otherwise the one played last, in its mode, unless the built-in words are asked for', async () => {
    const last = { ...OPTIONS, mode: 'classic' } as const;
    expect(await own.offered(NO_ADDRESS, last)).toMatchObject({ value: null });
    own.keep(LIST);
    expect(await own.offered(NO_ADDRESS, last)).toMatchObject({
      value: { ...LIST, mode: 'classic' },
    });
    expect(await own.offered({ list: null, own: 'none' }, last)).toMatchObject({ value: null });
  });
});

describe('a game of a list', () => {
  it('shuffles word by word, and never into a blocked string', async () => {
    await start();
    for (let presses = 0; presses < 10; presses++) {
      const before = game.letters();
      game.shuffle();
      await waitFor(() => expect(game.letters()).not.toBe(before), { interval: 1 });
      expect(game.letters()).toMatch(/^[ICE]{3} [CREAM]{5}$/);
      expect(game.letters()).not.toMatch(/E ?C/);
    }
  });

  it('can be played again after its list has gone', async () => {
    await start();
    game.answer('Ice cream');
    game.playthrough.continue();
    own.remove(LIST);
    game.playthrough.playAgain(game.playthrough.finished());
    await waitFor(() => expect(current()?.outcome).toBeNull());
    expect(current()?.record.setup).toMatchObject({
      ...OPTIONS,
      puzzles: [{ accepted: ['ICE CREAM'], clue: 'Cold' }],
    });
  });

  it('says so if neither the list nor a game of it is here', async () => {
    game.playthrough.start({ player: 'AL', options: OPTIONS });
    await waitFor(() =>
      expect(game.playthrough.failure()?.reason).toContain('The list "Sea" is no longer here.'),
    );
  });
});
