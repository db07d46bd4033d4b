import { replay, type GameRecord } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import golden from '../golden.json';
import { monkeyBananaRules as rules } from '../rules';
import type { MonkeyBananaSetup } from '../startup/setup';
import type { Direction } from './field';
import { footprintsBy, ghostAfter, momentOf, trackOf, type Track } from './ghost';

const records = golden
  .map(({ record }) => record as GameRecord<MonkeyBananaSetup, Direction>)
  .filter(({ setup }) => setup.mode !== 'journey');
const ghostAt = (track: Track, moment: number) => ghostAfter(track, footprintsBy(track, moment));

describe.each(records)('the ghost of a $setup.mode game of seed $seed', (record) => {
  const track = trackOf('Ada', record)!;

  it('stands where that game stood, with its score, at each step and just before it', () => {
    for (const [index, { at }] of record.moves.entries()) {
      if (index % 7 > 0) continue;
      const made = { ...record, moves: record.moves.slice(0, index + 1), elapsed: at };
      const due = { ...made, moves: record.moves.slice(0, index), elapsed: at - 1 };
      for (const part of at > 0 ? [made, due] : [made]) {
        const { monkey, score } = accepted(replay(rules, part)).state;
        const { cell, facing } = monkey;
        expect(ghostAt(track, momentOf(part))).toMatchObject({ cell, facing, score });
      }
    }
  });

  it('is done when that game ended, and stays where it was', () => {
    const end = momentOf(record);
    const { outcome, state } = accepted(replay(rules, record));
    expect(ghostAt(track, end - 1).isDone).toBe(false);
    expect(ghostAt(track, end)).toMatchObject({ isDone: true, outcome, cell: state.monkey.cell });
    expect(ghostAt(track, end + 1_000_000)).toEqual(ghostAt(track, end));
  });
});

describe('a ghost keeps pace', () => {
  it.each([
    ['classic', 'with the clock', 9000],
    ['endless', 'with the clock', 9000],
    ['untimed', 'step for step', 1],
  ] as const)('in %s mode %s', (mode, _how, moment) => {
    const moves = [{ at: 400, move: 'up' }] as const;
    expect(momentOf({ ...records[0]!, setup: { mode }, moves, elapsed: 9000 })).toBe(moment);
  });
});

describe('no track is left by a record', () => {
  const [record] = records as [(typeof records)[number]];

  it('that has not ended', () => {
    expect(trackOf('Ada', { ...record, moves: [], elapsed: 10 })).toBeNull();
  });

  it('with an illegal move', () => {
    expect(trackOf('Ada', { ...record, moves: [record.moves[0]!, ...record.moves] })).toBeNull();
  });
});
