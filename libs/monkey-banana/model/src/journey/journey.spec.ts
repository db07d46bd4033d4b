import { begin, makeMove } from '@parlour/shared/rules';
import { accepted, describeConformance } from '@parlour/shared/testing';
import fc from 'fast-check';
import * as v from 'valibot';
import golden from '../golden.json';
import { DIRECTIONS, type Direction } from '../play/field';
import { trackOf } from '../play/ghost';
import { goalOf, isOffCourse, stepToward } from '../play/walk-to';
import { monkeyBananaRules as rules } from '../rules';
import { MOST_STEPS, release, starsFor, startJourney, walk, type Journey } from './journey';
import { LEVELS } from './levels';
import { cellsWith, crabsAt, sideOf } from './map';

const NUMBERS = LEVELS.map((_, index) => index + 1);

function after(level: number, ...ways: Direction[]) {
  return ways.reduce(
    (journey, way) => release(accepted(walk(journey, way, 0))),
    startJourney(level),
  );
}

/** Every position that the rules can reach, nearest first, with the positions that each leads to. */
function explore(level: number, { avoidsCrabs = false } = {}) {
  const keyOf = ({ monkey, bananas, key, steps }: Journey) =>
    JSON.stringify([monkey.cell, bananas, key, crabsAt(level, steps), crabsAt(level, steps + 1)]);
  const start = startJourney(level);
  const found = new Map([
    [keyOf(start), { journey: start, ways: [] as Direction[], next: [] as string[] }],
  ]);
  for (const { journey, ways, next } of found.values()) {
    for (const way of journey.bananas.length > 0 ? DIRECTIONS : []) {
      const stepped = walk(journey, way, 0);
      if (!stepped.ok || (avoidsCrabs && stepped.value.last === 'pinch')) continue;
      const key = keyOf(stepped.value);
      next.push(key);
      if (!found.has(key))
        found.set(key, { journey: release(stepped.value), ways: [...ways, way], next: [] });
    }
  }
  return found;
}

const solutionOf = (level: number, options = {}) =>
  [...explore(level, options).values()].find(({ journey }) => journey.bananas.length === 0)!.ways;

describeConformance({
  rules,
  setups: fc.constantFrom(1, 13).map((level) => ({ mode: 'journey' as const, level })),
  blindMoves: fc.constantFrom(...DIRECTIONS),
  usefulMoves: (state) => DIRECTIONS.filter((way) => walk(release(state as Journey), way, 0).ok),
  results: ['win', 'loss'],
  refusals: ['mid-step', 'obstacle', 'edge', 'locked'],
  golden: golden.filter(({ record }) => record.setup.mode === 'journey'),
});

describe.each(NUMBERS)('level %i', (level) => {
  const { shortest, rows } = LEVELS[level - 1]!;

  it('is square, with one monkey and nothing that a later level brings in', () => {
    expect(rows.map((row) => row.length)).toEqual(rows.map(() => sideOf(level)));
    expect(cellsWith(level, 'M')).toHaveLength(1);
    expect(['#', '~', 'G', 'C'].findLastIndex((sign) => cellsWith(level, sign).length > 0)).toBe(
      Math.floor((level - 1) / 6),
    );
  });

  it('is solved for three stars with no pinch, and by no shorter way', () => {
    const ways = solutionOf(level, { avoidsCrabs: true });
    const end = ways.reduce(
      (game, move, step) => accepted(makeMove(rules, game, { move, at: 2000 * step })),
      begin(rules, { mode: 'journey', level }, 0),
    );
    expect(end.outcome).toMatchObject({ result: 'win', figures: { stars: 3, steps: shortest } });
    expect(solutionOf(level)).toHaveLength(shortest);
  });

  it('can still be won from wherever the monkey gets to', () => {
    const positions = explore(level);
    const stuck = new Set(
      [...positions].filter(([, { journey }]) => journey.bananas.length > 0).map(([key]) => key),
    );
    for (let size = Infinity; stuck.size < size;) {
      size = stuck.size;
      for (const key of stuck)
        if (positions.get(key)!.next.some((next) => !stuck.has(next))) stuck.delete(key);
    }
    expect([...stuck]).toEqual([]);
  });
});

describe('the journey', () => {
  it('has 24 levels, each with its own top ten and no ghost', () => {
    expect(new Set(NUMBERS.map((level) => rules.category({ mode: 'journey', level }))).size).toBe(
      24,
    );
    expect(
      [0, 25, 1.5].filter((level) => v.is(rules.setupSchema, { mode: 'journey', level })),
    ).toEqual([]);
    expect(trackOf('Mia', begin(rules, { mode: 'journey', level: 1 }, 0).record)).toBeNull();
  });

  it('gives three stars for the shortest way, two for a little more and one for any', () => {
    expect([6, 7, 10, 11, MOST_STEPS].map((steps) => starsFor(1, steps))).toEqual([3, 2, 2, 1, 1]);
  });

  it('slides over ice in one step, until something is in the way', () => {
    expect(after(7, 'right')).toMatchObject({
      monkey: { cell: { row: 0, column: 3 } },
      steps: 1,
      stride: 3,
    });
  });

  it('keeps a gate shut until the key is found', () => {
    expect(walk(after(13, 'up', 'up', 'right'), 'right', 0)).toMatchObject({
      reason: { kind: 'locked' },
    });
    expect(after(13, 'up', 'up', 'up', 'up', 'down', 'down', 'right', 'right')).toMatchObject({
      key: null,
      monkey: { cell: { row: 2, column: 2 } },
    });
  });

  it('has a crab go to and fro on its sand, and send the monkey back with its steps spent', () => {
    expect([0, 1, 4, 5, 8].map((steps) => crabsAt(19, steps)[0]!.column)).toEqual([0, 1, 4, 3, 0]);
    expect(after(19, 'up', 'up')).toMatchObject({
      last: 'pinch',
      steps: 2,
      monkey: { cell: { row: 4, column: 2 } },
    });
  });
});

describe('a tap', () => {
  it('leads round walls, but not into one or through a shut gate', () => {
    expect(stepToward(startJourney(2), { row: 0, column: 0 })).toBe('up');
    expect(stepToward(startJourney(1), { row: 2, column: 2 })).toBeNull();
    expect(stepToward(startJourney(13), { row: 0, column: 4 })).toBeNull();
  });

  it('crosses ice only in a straight line, and the walk ends with a slide or a pinch', () => {
    expect(stepToward(startJourney(7), { row: 0, column: 2 })).toBe('right');
    expect(stepToward(startJourney(7), { row: 4, column: 4 })).toBeNull();
    expect([after(7, 'right'), after(19, 'up', 'up'), after(1, 'up')].map(isOffCourse)).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('beside the banana of a chase is meant for it, and the result says that it was used', () => {
    let game = begin(rules, { mode: 'classic' }, 4);
    const bananaOf = () => ('banana' in game.state ? game.state.banana.cell : null)!;
    const { row, column } = bananaOf();
    expect(goalOf(game.state, { row: row + 1, column: column - 1 })).toEqual(bananaOf());
    expect(goalOf(game.state, { row: row + 2, column })).toEqual({ row: row + 2, column });
    expect(goalOf(startJourney(1), { row: 2, column: 3 })).toEqual({ row: 2, column: 3 });
    expect(stepToward(game.state, game.state.monkey.cell)).toBeNull();

    for (let at = 0; !game.outcome; at += 125) {
      game = accepted(
        makeMove(rules, game, { move: `tap-${stepToward(game.state, bananaOf())!}`, at }),
      );
    }
    expect(game.outcome).toMatchObject({ result: 'win', figures: { bananas: 10, isTapped: true } });
  });
});
