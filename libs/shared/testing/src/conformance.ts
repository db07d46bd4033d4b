import {
  advance,
  compareOutcomes,
  makeMove,
  refuse,
  replay,
  type GameRecord,
} from '@parlour/shared/rules';
import fc from 'fast-check';
import * as v from 'valibot';
import { accepted } from './accepted';
import { freezing } from './freezing';
import { forAll, sampleOf } from './property';
import { run, scriptsFor } from './script';
import type { Subject } from './subject';

type Law = <Setup, State, Move>(subject: Subject<Setup, State, Move>) => void;

const AN_HOUR = 3_600_000;

/** What must hold of every game, by name. Each throws if it does not. */
export const LAWS = {
  'generated games all end, and between them reach every result and every refusal'(subject) {
    const runs = sampleOf(scriptsFor(subject)).map((script) => run(subject, script));
    expect(new Set(runs.map(({ end }) => end.outcome?.result))).toEqual(new Set(subject.results));
    expect(new Set(runs.flatMap(({ refusals }) => refusals))).toEqual(new Set(subject.refusals));
  },

  'the same setup, seed and moves give the same game'(subject) {
    forAll(scriptsFor(subject), (script) => {
      expect(run(subject, script).end).toStrictEqual(run(subject, script).end);
    });
  },

  'the live game equals the replay of its stored record, part-way and at the end'(subject) {
    forAll(fc.tuple(scriptsFor(subject), fc.nat()), ([script, cut]) => {
      const { history, end } = run(subject, script);
      const partWay = history.filter((_, turn) => turn === cut % history.length);
      for (const live of [...partWay, end]) {
        expect(accepted(replay(subject.rules, throughJson(live.record)))).toStrictEqual(live);
      }
    });
  },

  'every state, outcome and record survives JSON'(subject) {
    forAll(scriptsFor(subject), (script) => {
      const { history, end } = run(subject, script);
      const states = history.map(({ state }) => state);
      expect(throughJson({ states, end })).toStrictEqual({ states, end });
    });
  },

  'every record passes the setup and move schemas unchanged'(subject) {
    forAll(scriptsFor(subject), (script) => {
      const { record } = run(subject, script).end;
      expect(parseRecord(subject, throughJson(record))).toEqual(record);
    });
  },

  'the rules change nothing that they are handed'(subject) {
    const frozen = { ...subject, rules: freezing(subject.rules) };
    forAll(scriptsFor(subject), (script) => {
      expect(() => run(frozen, throughJson(script))).not.toThrow();
    });
  },

  'after the end no move is taken, and time changes nothing'(subject) {
    const { rules } = subject;
    forAll(fc.tuple(scriptsFor(subject), subject.blindMoves), ([script, move]) => {
      const { end } = run(subject, script);
      const at = end.record.elapsed;
      expect(makeMove(rules, end, { move, at })).toEqual(refuse({ kind: 'game-over' }));
      expect(advance(rules, end, at + AN_HOUR)).toStrictEqual(end);
    });
  },

  'how time is cut into ticks makes no difference'(subject) {
    forAll(fc.tuple(scriptsFor(subject), fc.integer({ min: 7, max: 1000 })), ([script, tick]) => {
      expect(run(subject, script, tick).end).toStrictEqual(run(subject, script).end);
    });
  },

  'two results that read the same rank the same'(subject) {
    const ranks = new Map<string, unknown>();
    for (const script of sampleOf(scriptsFor(subject))) {
      const { record, outcome } = run(subject, script).end;
      const shown = JSON.stringify([
        subject.rules.category(record.setup),
        outcome?.kind,
        outcome?.figures,
      ]);
      expect([shown, outcome?.rank]).toEqual([shown, ranks.get(shown) ?? outcome?.rank]);
      ranks.set(shown, outcome?.rank);
    }
  },

  'a game that is cut short never ranks above where it went on to a win'(subject) {
    forAll(scriptsFor(subject), (script) => {
      const { history, end } = run(subject, script);
      for (const { state } of history.filter(({ outcome }) => !outcome)) {
        const soFar = subject.rules.soFar?.(state);
        expect(throughJson({ soFar })).toEqual({ soFar });
        if (soFar && end.outcome?.result === 'win')
          expect(compareOutcomes(soFar, end.outcome)).toBeGreaterThan(0);
      }
    });
  },

  'golden replays still give their outcomes, and cover every result'(subject) {
    const results = subject.golden.map(({ record, outcome }) => {
      const replayed = accepted(replay(subject.rules, parseRecord(subject, record)));
      expect({ record: replayed.record, outcome: replayed.outcome }).toEqual({ record, outcome });
      return replayed.outcome?.result;
    });
    expect(new Set(results)).toEqual(new Set(subject.results));
  },
} satisfies Record<string, Law>;

/** Declares the tests that hold a game to the contract that saves, replays and scores rely on. */
export function describeConformance<Setup, State, Move>(
  subject: Subject<Setup, State, Move>,
): void {
  describe(`${subject.rules.id} keeps the contract of every game`, () => {
    it.each<[string, Law]>(Object.entries(LAWS))('%s', (_name, law) => {
      law(subject);
    });
  });
}

function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

function parseRecord<Setup, State, Move>(
  { rules }: Subject<Setup, State, Move>,
  stored: unknown,
): GameRecord<Setup, Move> {
  const whole = v.pipe(v.number(), v.integer());
  const { setup, moves, ...rest } = v.parse(
    v.object({
      game: v.string(),
      rulesVersion: whole,
      setup: v.unknown(),
      seed: whole,
      moves: v.array(v.object({ at: whole, move: v.unknown() })),
      elapsed: whole,
    }),
    stored,
  );
  return {
    ...rest,
    setup: v.parse(rules.setupSchema, setup),
    moves: moves.map(({ at, move }) => ({ at, move: v.parse(rules.moveSchema, move) })),
  };
}
