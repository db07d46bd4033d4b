import { createDice, pointsOutcome } from '@parlour/shared/rules';
import {
  canPlay,
  drawCode,
  isOnLocalNetwork,
  isPassing,
  join,
  openRoom,
  parseCode,
  planRound,
  reportOf,
  ROOM_LIMITS,
  steer,
  summaryOf,
  viewsOf,
  type Command,
  type Room,
} from '.';
import { phaseOf } from './room';
import { NOON, roomWith, valueOf } from './room.fixture';

const knock = (room: Room, name: string, now = NOON) =>
  join(room, { name, secretHash: 'new', isFlagged: false }, now);
const after = (room: Room, ...commands: Command[]) =>
  commands.reduce((earlier, command) => valueOf(steer(earlier, command, NOON + 1)), room);
const at = (kind: 'begin' | 'pause' | 'resume' | 'end' | 'again', round = 0): Command => ({
  kind,
  round,
});
const NEXT = { game: 'next', about: '' };

describe('a code', () => {
  it('has six characters, no vowel, no look-alikes and nothing rude', () => {
    const roll = createDice(1);
    const codes = Array.from({ length: 20_000 }, () => drawCode(roll));
    expect(
      codes.filter((code) => !/^[^AEIOUY01584GLQZ]{6}$/.test(code) || /FCK|KKK|SHT|69/.test(code)),
    ).toEqual([]);
    expect(new Set(codes).size).toBeGreaterThan(19_980);
  });

  it('is read in any case and with spaces, and nothing else is one', () => {
    expect(parseCode(' bcd-fhj ')).toEqual({ ok: true, value: 'BCDFHJ' });
    expect(['BCDFH', 'BCDFHO', ''].map((text) => parseCode(text).ok)).toEqual([
      false,
      false,
      false,
    ]);
  });
});

describe('joining', () => {
  const room = roomWith(['Mia']);

  it.each([
    [' MIA ', 'name-taken'],
    ['M\u200bia', 'name-taken'],
    ['\n', 'no-name'],
    ['x'.repeat(25), 'long-name'],
  ])('as %j is refused: %s', (name, kind) => {
    expect(knock(room, name)).toMatchObject({ reason: { kind } });
  });

  it('puts a name on one line, and can be repeated with the same secret', () => {
    const joined = valueOf(knock(room, 'Leo\u202e\nB'));
    expect(joined.members[1]).toMatchObject({ number: 1, name: 'Leo B' });
    expect(valueOf(knock(joined, 'Leo B'))).toBe(joined);
  });

  it('is refused once the code has expired, or the room is locked or full', () => {
    const full = roomWith(Array.from({ length: ROOM_LIMITS.players }, (_, index) => `P${index}`));
    const replies = [
      knock(room, 'Leo', room.closesAt),
      knock(after(room, { kind: 'set', isLocked: true }), 'Leo'),
      knock(full, 'Leo'),
    ];
    expect(replies).toMatchObject(
      ['unknown-code', 'locked', 'room-full'].map((kind) => ({ reason: { kind } })),
    );
  });

  it('gives a player who is let back in their own place, even in a locked room, and only once', () => {
    const back = valueOf(
      knock(after(room, { kind: 'set', isLocked: true }, { kind: 'let-back', player: 0 }), 'mia'),
    );
    expect(back.members).toMatchObject([{ number: 0, name: 'Mia', secretHash: 'new' }]);
    expect(join(back, { name: 'Mia', secretHash: 'third', isFlagged: false }, NOON).ok).toBe(false);
  });

  it("never gives a newcomer a removed player's number", () => {
    expect(valueOf(knock(after(room, { kind: 'remove', player: 0 }), 'Mia')).members).toMatchObject(
      [{ number: 1 }],
    );
  });
});

describe('a round', () => {
  const room = roomWith(['Mia']);

  it.each([
    [[], 'waiting'],
    [[at('begin')], 'playing'],
    [[at('begin'), at('pause'), at('begin')], 'paused'],
    [[at('begin'), at('pause'), at('resume')], 'playing'],
    [[at('begin'), at('end'), at('resume')], 'ended'],
    [[at('begin'), at('end'), at('again'), at('again'), at('end')], 'waiting'],
  ])('after %j is %s', (commands, phase) => {
    const steered = after(room, ...commands);
    expect(phaseOf(steered, steered.rounds.length - 1, NOON + 2)).toBe(phase);
  });

  it('cannot be paused before it has begun, and ends as its code expires', () => {
    const begun = after(room, at('begin'));
    expect(steer(room, at('pause'), NOON)).toMatchObject({ reason: { kind: 'wrong-phase' } });
    expect(phaseOf(begun, 0, begun.closesAt)).toBe('ended');
    expect(valueOf(planRound(begun, NEXT, begun.closesAt + 9)).rounds[0]!.endedAt).toBe(
      begun.closesAt,
    );
  });

  it('that is being played gives way to no other', () => {
    for (const on of [after(room, at('begin')), after(room, at('begin'), at('pause'))])
      expect(planRound(on, NEXT, NOON + 2)).toMatchObject({ reason: { kind: 'round-on' } });
  });

  it('that has not begun gives way to another, up to a limit', () => {
    expect(valueOf(planRound(room, NEXT, NOON)).rounds).toMatchObject([NEXT]);
    const long = {
      ...room,
      rounds: Array(ROOM_LIMITS.rounds).fill(after(room, at('begin'), at('end')).rounds[0]),
    };
    expect(planRound(long, NEXT, NOON)).toMatchObject({ reason: { kind: 'many-rounds' } });
  });

  it('of homework begins at once, is the only one, and closes its room as it ends', () => {
    const homework = roomWith([], NOON + 500);
    expect([phaseOf(homework, 0, NOON), phaseOf(homework, 0, NOON + 500)]).toEqual([
      'playing',
      'ended',
    ]);
    expect(planRound(homework, NEXT, NOON).ok).toBe(false);
    expect(summaryOf(after(homework, at('end')), NOON + 1)).toMatchObject({
      isClosed: true,
      reported: 'adding',
    });
    for (const until of [NOON, NOON + ROOM_LIMITS.homeworkFor + 1]) {
      expect(openRoom(homework, { ...NEXT, until }, NOON)).toMatchObject({
        reason: { kind: 'bad-date' },
      });
    }
  });
});

describe('renaming', () => {
  it.each([
    [{ player: 0, name: 'leo' }, 'name-taken'],
    [{ player: 0, name: '' }, 'no-name'],
    [{ player: 9, name: 'Zed' }, 'no-such-player'],
  ])('%j is refused: %s', (command, kind) => {
    expect(steer(roomWith(['Mia', 'Leo']), { kind: 'rename', ...command }, NOON)).toMatchObject({
      reason: { kind },
    });
  });
});

describe('what is shown', () => {
  const room = after(roomWith(['Mia', 'Leo', 'Rude!', 'Ava', 'Sam', 'Kit']), at('begin'));
  const sheets = [5, 9, 9, 1, null].map((points, player) => ({
    player,
    outcome: points === null ? null : pointsOutcome(points),
    soFar: pointsOutcome(7),
    count: 3,
    isClosed: true,
  }));
  const namesIn = (shown: Room) =>
    viewsOf(shown, sheets, NOON)
      .host()
      .standings.map(({ place, name }) => `${place} ${name}`);

  it('is the top three, with ties sharing a place and a flagged name made up', () => {
    expect(namesIn(room)).toEqual(['1 Leo', '1 2', '3 Mia']);
    expect(
      namesIn(after(room, { kind: 'allow', player: 2 }, { kind: 'set', placesShown: 10 })),
    ).toEqual(['1 Leo', '1 Rude!', '3 Mia', '4 Ava']);
    expect(namesIn(after(room, { kind: 'rename', player: 2, name: 'Ru' }))[1]).toBe('1 Ru');
    expect(namesIn(after(room, { kind: 'set', namesAreMadeUp: true }))).toEqual([
      '1 1',
      '1 2',
      '3 0',
    ]);
  });

  it('has equal results in the order of the fewest moves, and says how many more there are', () => {
    const equal = [9, 8, 7, 4, 5].map((count, player) => ({ ...sheets[1]!, player, count }));
    const { standings, tied } = viewsOf(room, equal, NOON).host();
    expect([standings.map(({ place, name }) => `${place} ${name}`), tied]).toEqual([
      ['1 Ava', '1 Sam', '1 2'],
      2,
    ]);
    expect(viewsOf(room, sheets, NOON).host().tied).toBe(0);
  });

  it('ranks a game that was cut short, once the round is over', () => {
    const view = viewsOf(after(room, at('end')), sheets, NOON + 2).host();
    expect([view.standings[2], view.finished]).toMatchObject([
      { place: 3, name: 'Sam', outcome: { score: 7 } },
      4,
    ]);
  });

  it('does not take homework that was never opened for moves that may yet come', () => {
    const homework = roomWith(['Mia', 'Leo', 'Ava'], NOON + 9);
    const begun = [
      { ...sheets[4]!, player: 1, count: 0 },
      { ...sheets[4]!, player: 2, isClosed: false },
    ];
    const views = homework.members.map(viewsOf(homework, begun, NOON + 10).player);
    expect(views.map((view) => [view.status, canPlay(view)])).toEqual([
      ['not-started', false],
      ['not-started', false],
      ['incomplete', false],
    ]);
  });

  it('to a player has their own place too, and says whether they can play', () => {
    const views = room.members.map(viewsOf(room, sheets, NOON).player);
    expect(views[3]).toMatchObject({ own: { place: 4 }, finished: 4, players: 6, until: null });
    expect(views.map(canPlay)).toEqual([false, false, false, false, true, true]);
    expect(viewsOf(roomWith([], NOON + 9), [], NOON).host().until).toBe(NOON + 9);
    expect(summaryOf(roomWith([]), NOON).reported).toBeNull();
  });

  it('in a report has real names, and nobody who came after the end', () => {
    const ended = after(room, { kind: 'set', namesAreMadeUp: true }, at('end'), at('again'));
    const parts = {
      deal: { game: 'adding', rulesVersion: 1, setup: 3 },
      sheets,
      logOf: (seed: number) => ({ seed, moves: [], elapsed: 0 }),
    };
    const { rows, games } = reportOf(valueOf(knock(ended, 'Late', NOON + 2)), 0, parts, NOON + 3);
    expect(rows.map(({ name, status }) => `${name} ${status}`)).toEqual([
      'Mia finished',
      'Leo finished',
      '2 finished',
      'Ava finished',
      'Sam stopped',
      'Kit incomplete',
    ]);
    expect(games).toEqual(['adding']);
  });
});

it.each([
  ['192.168.1.20', true],
  ['172.20.0.3', true],
  ['[fd12::1]', true],
  ['teachers-laptop', true],
  ['mac.local', true],
  ['172.32.0.3', false],
  ['10.school.example', false],
])('%s is on a local network: %s', (host, isLocal) => {
  expect(isOnLocalNetwork(host)).toBe(isLocal);
});

it('only a server that is away or busy is worth asking again', () => {
  expect(['unavailable', 'too-fast', 'bad-move'].map((kind) => isPassing({ kind }))).toEqual([
    true,
    true,
    false,
  ]);
});
