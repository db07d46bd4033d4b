import { accept, begin, pointsOutcome, refuse, type GameRules } from '@parlour/shared/rules';
import * as v from 'valibot';
import {
  afterReceipt,
  emptyOutbox,
  MESSAGE_SCHEMAS,
  nextParcel,
  outboxAfter,
  referee,
  ROOM_LIMITS,
  seedOf,
  sittingOf,
  tallyOf,
  unsent,
  withPlayed,
  type Parcel,
} from '.';
import { NOON, roomWith, valueOf } from './room.fixture';

/** Add numbers under ten for a minute. */
const rules: GameRules<boolean, { sum: number; isOver: boolean }, number> = {
  id: 'adding',
  version: 1,
  setupSchema: v.boolean(),
  moveSchema: v.number(),
  timer: { deadlines: () => [60_000], expire: (state) => ({ ...state, isOver: true }) },
  start: () => ({ sum: 0, isOver: false }),
  play: (state, move) =>
    move < 10 ? accept({ ...state, sum: state.sum + move }) : refuse({ kind: 'big' }),
  outcome: ({ sum, isOver }) => (isOver ? pointsOutcome(sum) : null),
  category: String,
  isLuck: (isLuck) => isLuck,
};

const fresh = tallyOf(begin(rules, false, 1), 0, false);
const sitting = { startedAt: NOON, endedAt: null, now: NOON + 70_000 };
const timed = (...moves: unknown[]) =>
  moves.map((move, index) => ({ at: 100 * index, move, madeAt: NOON + 100 * index }));
const parcel = (changes: Partial<Parcel>): Parcel => ({
  round: 0,
  from: 0,
  moves: [],
  elapsed: 0,
  elapsedAt: NOON,
  isLast: false,
  ...changes,
});
const recordOf = (moves: unknown[], elapsed = 0) => ({
  ...fresh.progress.record,
  moves: moves.map((move) => ({ at: 0, move })),
  elapsed,
});

describe('the referee', () => {
  it('plays only the moves that are new, and lets time end the game', () => {
    const { tally } = valueOf(referee(rules, fresh, parcel({ moves: timed(1) }), sitting));
    const last = valueOf(
      referee(rules, tally, parcel({ moves: timed(1, 2), elapsed: 60_000, isLast: true }), sitting),
    );
    expect(last).toMatchObject({
      moves: [{ at: 100, move: 2 }],
      tally: { count: 2, isClosed: false, progress: { outcome: { score: 3 } } },
    });
  });

  it.each([
    [{ from: 1 }, 'gap'],
    [{ moves: timed(1, 10) }, 'bad-move'],
    [{ moves: timed('1') }, 'bad-move'],
    [{ moves: timed(1, 2).reverse() }, 'bad-time'],
    [{ moves: [{ at: 75_001, move: 1, madeAt: 0 }] }, 'bad-time'],
    [{ elapsed: 75_001 }, 'bad-time'],
  ])('refuses %j: %s', (changes, kind) => {
    expect(referee(rules, fresh, parcel(changes), sitting)).toMatchObject({ reason: { kind } });
  });

  it('refuses a game that goes on past the limit', () => {
    const from = ROOM_LIMITS.movesOfGame;
    expect(
      referee(rules, { ...fresh, count: from }, parcel({ from, moves: timed(1) }), sitting).ok,
    ).toBe(false);
  });

  it('counts the moves and the time that came before the end, and then takes no more', () => {
    const ended = { ...sitting, endedAt: NOON + 150 };
    const { tally } = valueOf(referee(rules, fresh, parcel({ moves: timed(1, 2, 3) }), ended));
    expect(tally).toMatchObject({ count: 2, isClosed: true });
    expect(
      valueOf(referee(rules, tally, parcel({ from: 2, moves: timed(1) }), ended)).moves,
    ).toEqual([]);
    const late = parcel({ elapsed: 60_000, elapsedAt: NOON + 60_000, isLast: true });
    expect(valueOf(referee(rules, fresh, late, ended)).tally).toMatchObject({
      isClosed: true,
      progress: { outcome: null },
    });
  });

  it('times a late joiner from their joining, and nobody in a round that has not begun', () => {
    const homework = roomWith(['Mia'], NOON + 99);
    const member = { ...homework.members[0]!, joinedAt: NOON + 5 };
    expect(sittingOf(homework, 0, member, NOON + 9)).toEqual({
      startedAt: NOON + 5,
      endedAt: null,
      now: NOON + 9,
    });
    expect([
      sittingOf(homework, 1, member, NOON),
      sittingOf(roomWith([]), 0, member, NOON),
    ]).toEqual([null, null]);
  });

  it('gives everybody one seed, unless the game is all luck', () => {
    const seeds = (setup: boolean) =>
      new Set([0, 1, 2].map((member) => seedOf(rules, { setup, seed: 7 }, member))).size;
    expect([seeds(false), seeds(true)]).toEqual([1, 3]);
  });
});

describe('an outbox', () => {
  const played = withPlayed(emptyOutbox(0), recordOf([1, 2, 3], 500), 99);
  const movesIn = (sent: Pick<Parcel, 'moves'> | null) => sent?.moves.map(({ move }) => move);

  it('sends what the server lacks, and then nothing until the round is over', () => {
    expect(nextParcel(afterReceipt(played, { count: 1 }, 0)!, false)).toMatchObject({
      from: 1,
      moves: [{ move: 2, madeAt: 99 }, { move: 3 }],
      elapsed: 500,
    });
    const stored = afterReceipt(played, { count: 3 }, 500)!;
    expect([nextParcel(stored, false), nextParcel(stored, true)?.isLast]).toEqual([null, true]);
    expect(withPlayed(stored, recordOf([1, 2, 3], 500), 100)).toBe(stored);
  });

  it('keeps only those through a reload, and puts them after the log of the server', () => {
    const kept = unsent(afterReceipt(played, { count: 1 }, 0)!);
    expect(movesIn(kept)).toEqual([2, 3]);
    expect(movesIn(nextParcel(outboxAfter(recordOf([1, 2]), kept), false))).toEqual([3]);
    expect([[], [1, 2, 3, 4]].map((log) => movesIn(outboxAfter(recordOf(log), kept)))).toEqual([
      [],
      [1, 2, 3, 4],
    ]);
    expect([0, 4].map((count) => afterReceipt(kept, { count }, 0))).toEqual([null, null]);
  });

  it.each([[1], ['語'.repeat(2000)]])(
    'cuts a backlog into messages that the server takes (%#)',
    (move) => {
      const sent = nextParcel(
        withPlayed(emptyOutbox(0), recordOf(Array(300).fill(move), 900), 99),
        true,
      )!;
      const message = { ...sent, room: 'a'.repeat(32), secret: 'b'.repeat(32) };
      expect([v.is(MESSAGE_SCHEMAS.moves, message), sent.isLast, sent.elapsed]).toEqual([
        true,
        false,
        0,
      ]);
      expect(new TextEncoder().encode(JSON.stringify(message)).length).toBeLessThan(
        ROOM_LIMITS.messageBytes,
      );
    },
  );
});
