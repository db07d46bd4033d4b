import { readLink } from './link';
import { MIGRATIONS } from './migrations';
import { readRecord } from './records';
import { stamped } from './versions';

const record = { game: 'darts', rulesVersion: 1, setup: {}, seed: 7, moves: [], elapsed: 0 };
const save = { id: 'a', player: 'Ada', seeding: 'random', savedAt: 1000, record };
const stored = stamped('saves', save);

afterEach(() => jest.restoreAllMocks());

describe('a stored record', () => {
  it('reads back as it was written', () => {
    expect(readRecord('saves', stored)).toEqual({ ok: true, value: save });
  });

  it.each([
    [null, 'It has no version.'],
    ['text', 'It has no version.'],
    [save, 'It has no version.'],
    [{ ...stored, version: 0 }, 'It has no version.'],
    [{ ...stored, player: undefined }, 'Its "player" is missing.'],
    [{ ...stored, savedAt: 9e15 }, 'Its "savedAt" is not valid.'],
    [
      { ...stored, record: { ...record, moves: [{ at: NaN, move: 1 }] } },
      'Its "record.moves.0.at" is not valid.',
    ],
  ])('is damaged as %j', (value, reason) => {
    expect(readRecord('saves', value)).toEqual({ ok: false, reason, isNewer: false });
  });

  it('is not judged if it comes from a newer version', () => {
    expect(readRecord('saves', { version: stored.version + 1 })).toMatchObject({
      ok: false,
      isNewer: true,
    });
  });

  it('goes through the steps from its own version, in order', () => {
    jest.replaceProperty(MIGRATIONS, 'saves', [
      (older) => ({ ...older, player: `${String(older['player'])} 2` }),
      (older) => ({ ...older, player: `${String(older['player'])} 3` }),
    ]);
    const players = [1, 2, 3].map((version) => readRecord('saves', { ...save, version }));
    expect(players).toMatchObject(
      ['Ada 2 3', 'Ada 3', 'Ada'].map((player) => ({ value: { player } })),
    );
    expect(stamped('saves', save).version).toBe(3);
  });

  it('is damaged if a step cannot take it', () => {
    jest.replaceProperty(MIGRATIONS, 'saves', [(older) => JSON.parse(String(older['player']))]);
    expect(readRecord('saves', { ...save, version: 1 })).toMatchObject({
      ok: false,
      isNewer: false,
    });
  });
});

describe('a link', () => {
  it.each([{ seed: '4' }, { seed: '4', v: '1' }])('is of version 1 as %j', (query) => {
    expect(readLink(query)).toEqual({ ok: true, value: { seed: '4' } });
  });

  it.each([
    ['99', 'It comes from a newer version of Parlour.'],
    ['', 'Its version is not valid.'],
    ['<b>', 'Its version is not valid.'],
  ])('is not followed with v=%s', (v, reason) => {
    expect(readLink({ seed: '4', v })).toMatchObject({ ok: false, reason });
  });
});
