import { pack, unpack } from '@parlour/shared/links';
import { accept, refuse, type GameRules } from '@parlour/shared/rules';
import { describeFault, worded } from '@parlour/shared/wording';
import * as v from 'valibot';
import { challengeLink, readChallenge } from './challenge';

/** Add up to a goal within a minute. */
const rules: GameRules<{ goal: number }, { left: number; isLate: boolean }, number> = {
  id: 'adding',
  version: 2,
  setupSchema: v.object({ goal: v.number() }),
  moveSchema: v.number(),
  timer: { deadlines: () => [60_000], expire: (state) => ({ ...state, isLate: true }) },
  start: ({ goal }) => ({ left: goal, isLate: false }),
  play: (state, move) =>
    move > state.left
      ? refuse({ kind: 'too-much' })
      : accept({ ...state, left: state.left - move }),
  outcome: ({ left, isLate }) =>
    left === 0 || isLate ? { result: 'finished', score: left, rank: [left], kind: 'left' } : null,
  category: String,
};

const record = {
  game: 'adding',
  rulesVersion: 2,
  setup: { goal: 5 },
  seed: 4_294_967_295,
  moves: [
    { at: 700, move: 2 },
    { at: 1900, move: 1 },
  ],
  elapsed: 60_000,
};

async function packedGame() {
  const link = await challengeLink(rules, { player: '<b>Zoë</b>', record });
  return /^http:\/\/localhost\/#\/adding\/challenge\?v=1&game=(.+)$/.exec(link!)![1]!;
}

async function contents() {
  const reading = await unpack(await packedGame());
  return (reading.ok && reading.value) as object;
}

const readWith = async (changes: object) =>
  readChallenge(rules, (await pack({ ...(await contents()), ...changes }))!);

describe('a challenge link', () => {
  it('leaves out the moves that the rules keep private, and keeps the times of the rest', async () => {
    const discreet = {
      ...rules,
      forSending: (move: number, { left }: { left: number }) => (left === 3 ? null : move),
    };
    const link = await challengeLink(discreet, { player: 'Ada', record });
    expect(await unpack(link!.split('game=')[1]!)).toMatchObject({
      value: { moves: [1], waits: [1900, 58_100] },
    });
  });

  it('holds the setup, the seed, the moves and the waits between them, and no result', async () => {
    expect(await contents()).toEqual({
      version: 1,
      game: 'adding',
      rulesVersion: 2,
      player: '<b>Zoë</b>',
      seed: 4_294_967_295,
      setup: { goal: 5 },
      moves: [2, 1],
      waits: [700, 1200, 58_100],
    });
  });

  it('gives back the record, and the result that replaying it leads to', async () => {
    expect(await readChallenge(rules, await packedGame())).toMatchObject({
      value: { player: '<b>Zoë</b>', record, outcome: { score: 2 } },
    });
  });

  it('pays no heed to a result that has been written into it', async () => {
    expect(await readWith({ outcome: { score: 0 } })).toMatchObject({
      value: { outcome: { score: 2 } },
    });
  });

  it.each([
    [{ moves: [2, 9] }, 'Move 2 is not legal.'],
    [{ waits: [700, 70_000, 0] }, 'Move 2 is not legal.'],
    [{ waits: [700, 1200, 0] }, 'Its game was never finished.'],
    [{ waits: [700, -1, 0] }, 'Its "waits.1" is not valid.'],
    [{ waits: [700] }, 'It is not valid.'],
    [{ moves: [2, 'one'] }, 'Its "moves.1.move" is not valid.'],
    [{ moves: Array(10_001).fill(0), waits: Array(10_002).fill(0) }, 'Its "moves" is not valid.'],
    [{ seed: 2 ** 32 }, 'Its "seed" is not valid.'],
    [{ player: 'x'.repeat(25) }, 'Its "player" is not valid.'],
    [{ player: ' ' }, 'Its "player" is not valid.'],
    [{ moves: { '|': [[1], []] } }, 'It does not hold a game.'],
    [{ game: 'mahjong' }, 'It holds a game of another kind.'],
    [{ setup: { goal: 'far' } }, 'Its game is not one that this version of Parlour can set up.'],
  ])('is refused with the cause when it is changed (%#)', async (changes, reason) => {
    expect(worded(await readWith(changes), describeFault)).toEqual(refuse(reason));
  });

  it.each([{ version: 2 }, { rulesVersion: 3, setup: null }])(
    'is newer with %j',
    async (changes) => {
      expect(await readWith(changes)).toMatchObject({ ok: false, reason: { kind: 'newer' } });
    },
  );

  it('is not made of a game with more moves than a link may hold', async () => {
    const moves = Array(10_001).fill({ at: 0, move: 0 });
    expect(await challengeLink(rules, { player: 'Ada', record: { ...record, moves } })).toBeNull();
  });
});
