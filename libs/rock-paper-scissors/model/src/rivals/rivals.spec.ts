import { begin, createDice, makeMove, type Dice } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import * as v from 'valibot';
import { rockPaperScissorsDealer } from '../dealer';
import type { MatchState, Showdown } from '../play/match';
import { rockPaperScissorsRules as rules } from '../rules';
import { DEFAULT_SETUP } from '../startup/setup';
import { VARIANTS, type Throw } from '../startup/variant';
import { beaterOf, lessonOf, victimOf } from './learner';
import { QUIRK_IDS, QUIRKS, type QuirkId } from './quirks';
import { dealQuirk, habitKeptIn, nextRivalOf, RIVAL_IDS, RIVAL_MATCH } from './rivals';

type Player = (showdowns: readonly Showdown[], roll: Dice) => Throw;

const SEEDS = Array.from({ length: 1000 }, (_, seed) => seed);
const atRandom: Player = (_, roll) => VARIANTS.classic.throws[roll(3)]!;

function played(quirk: QuirkId, seed: number, player: Player) {
  const roll = createDice(seed + 1_000_000);
  let game = begin(rules, { ...RIVAL_MATCH, rival: 'mystery', quirk }, seed);
  const match = () => (game.state as MatchState).match;
  while (!game.outcome)
    game = accepted(makeMove(rules, game, { move: player(match().showdowns, roll), at: 0 }));
  return { match: match(), isWon: game.outcome.result === 'win' };
}

const winRate = (quirk: QuirkId, player: Player) =>
  SEEDS.filter((seed) => played(quirk, seed, player).isWon).length / SEEDS.length;
const following =
  (first: Throw, next: (last: Showdown) => Throw): Player =>
  (showdowns) =>
    showdowns.length > 0 ? next(showdowns.at(-1)!) : first;

/** How a child who has been told each habit would play. The learner says its guess aloud. */
const KNOWING: Record<QuirkId, Player> = {
  rock: () => 'paper',
  paper: () => 'scissors',
  scissors: () => 'rock',
  round: following('rock', ({ computer }) => victimOf(computer)),
  back: following('rock', ({ computer }) => computer),
  copy: following('rock', ({ player }) => beaterOf(player)),
  stick: following('rock', ({ computer, decision }) =>
    decision?.winner === 'computer' ? beaterOf(computer) : victimOf(computer),
  ),
  counter: following('rock', ({ player }) => victimOf(player)),
  learn: (showdowns) => victimOf(lessonOf(showdowns)?.guess ?? 'rock'),
};

describe.each(QUIRK_IDS)('a rival whose habit is "%s"', (quirk) => {
  it('loses at least 80% of matches to a player who knows it', () => {
    expect(winRate(quirk, KNOWING[quirk])).toBeGreaterThanOrEqual(0.8);
  });

  it('loses half of them to random play', () => {
    // Three standard errors.
    expect(Math.abs(winRate(quirk, atRandom) - 0.5)).toBeLessThan(0.048);
  });

  it('keeps to it in most throws, but not all', () => {
    const kept = SEEDS.slice(0, 200)
      .flatMap((seed) => habitKeptIn(played(quirk, seed, atRandom).match))
      .filter((each) => each !== null);
    const share = kept.filter(Boolean).length / kept.length;
    expect([share > 0.85, share < 0.95]).toEqual([true, true]);
  });
});

describe('the learner', () => {
  it.each([
    ['scissors', () => 'scissors'],
    ['round', following('rock', ({ player }) => beaterOf(player))],
    ['back', following('rock', ({ player }) => victimOf(player))],
    ['counter', following('rock', ({ computer }) => beaterOf(computer))],
    ['copy', following('rock', ({ computer }) => computer)],
  ] as [string, Player][])('beats a player whose habit is "%s"', (_theory, player) => {
    expect(winRate('learn', player)).toBeLessThan(0.1);
  });

  it('has nothing to go on before the first throw, and then names the habit', () => {
    expect(QUIRKS.learn([])).toBeNull();
    expect(lessonOf(played('learn', 1, () => 'paper').match.showdowns)).toEqual({
      theory: 'paper',
      guess: 'paper',
    });
  });
});

describe('rivals', () => {
  it('each have a habit of their own, and the mystery any but learning', () => {
    expect(new Set(RIVAL_IDS.slice(0, 6).map((rival) => dealQuirk(rival, 1))).size).toBe(6);
    expect(new Set(SEEDS.map((seed) => dealQuirk('mystery', seed)))).toEqual(
      new Set(QUIRK_IDS.slice(0, -1)),
    );
  });

  it('stand on a ladder of six', () => {
    expect(RIVAL_IDS.map((rival) => nextRivalOf({ ...RIVAL_MATCH, rival }))).toEqual([
      ...RIVAL_IDS.slice(1, 6),
      undefined,
      undefined,
    ]);
  });

  it('throw what was sealed, whatever is picked', () => {
    const state = rules.start({ ...RIVAL_MATCH, rival: 'robot', quirk: 'learn' }, 3) as MatchState;
    const thrown = VARIANTS.classic.throws.map(
      (pick) => (accepted(rules.play(state, pick, 0)) as MatchState).match.showdowns[0]!.computer,
    );
    expect(thrown).toEqual(Array(3).fill(state.sealedThrow));
  });

  it('are dealt one length of match, have a top ten each, and are the same for a whole room', () => {
    const setup = accepted(
      rockPaperScissorsDealer.deal({ ...DEFAULT_SETUP, rival: 'parrot' }, 1, null),
    );
    expect(setup).toEqual({ ...RIVAL_MATCH, rival: 'parrot', quirk: 'copy' });
    expect([rules.category(setup), rules.isLuck!(setup), rules.isLuck!(DEFAULT_SETUP)]).toEqual([
      'parrot',
      false,
      true,
    ]);
    expect(accepted(rockPaperScissorsDealer.deal(DEFAULT_SETUP, 1, null))).toEqual(DEFAULT_SETUP);
    expect(rules.sharedBoard!.setupFor(setup, 2)).toEqual({ ...RIVAL_MATCH, players: 2 });
  });

  it.each([
    { rival: 'bear' },
    { quirk: 'rock' },
    { rival: 'bear', quirk: 'rock', players: 2 },
    { rival: 'bear', quirk: 'rock', variant: 'lizard-spock' },
  ])('cannot be set up as %j', (fields) => {
    expect(v.is(rules.setupSchema, { ...RIVAL_MATCH, ...fields })).toBe(false);
  });
});
