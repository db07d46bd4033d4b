import { begin, makeMove } from '@parlour/shared/rules';
import { accepted, describeConformance, expectUniform } from '@parlour/shared/testing';
import fc from 'fast-check';
import * as v from 'valibot';
import golden from './golden.json';
import { roundsToPlay } from './play/match';
import { QUIRK_IDS } from './rivals/quirks';
import { RIVAL_MATCH } from './rivals/rivals';
import { rockPaperScissorsRules as rules } from './rules';
import { FORMAT_IDS, type FormatId } from './startup/match-format';
import { THROWS, VARIANT_IDS, VARIANTS, type Throw } from './startup/variant';

describeConformance({
  rules,
  setups: fc.oneof(
    fc.record(
      {
        variant: fc.constantFrom(...VARIANT_IDS),
        format: fc.constantFrom(...FORMAT_IDS),
        length: fc.integer({ min: 1, max: 8 }),
      },
      { noNullPrototype: true },
    ),
    fc
      .constantFrom(...QUIRK_IDS)
      .map((quirk) => ({ ...RIVAL_MATCH, rival: 'mystery' as const, quirk })),
  ),
  blindMoves: fc.constantFrom(...THROWS),
  usefulMoves: ({ match }) => VARIANTS[match.setup.variant].throws,
  results: ['win', 'loss', 'draw'],
  refusals: ['no-such-throw'],
  golden,
});

/** Plays a story in which each letter is a showdown that the player Wins, Loses or Ties. */
function played(format: FormatId, length: number, story: string) {
  // Each of these beats the one before it.
  const cycle: Throw[] = ['rock', 'paper', 'scissors'];
  let game = begin(rules, { variant: 'classic', format, length }, 5);
  for (const letter of story) {
    const move = cycle[(cycle.indexOf(game.state.sealedThrow) + 'TWL'.indexOf(letter)) % 3]!;
    game = accepted(makeMove(rules, game, { move, at: 0 }));
  }
  return game;
}

describe('a match', () => {
  it.each([
    ['rounds', 3, '', 3],
    ['rounds', 3, 'WW', 1],
    ['rounds', 3, 'TTTWTL', 1],
    ['first-to', 3, '', 3],
    ['first-to', 3, 'WLL', 1],
    ['first-to', 3, 'WLWLTTT', 1],
  ] as const)('of %s %i goes on after "%s", with %i to play', (format, length, story, left) => {
    const { state, outcome } = played(format, length, story);
    expect(outcome).toBeNull();
    expect(roundsToPlay(state.match)).toBe(left);
  });

  it.each([
    ['rounds', 1, 'TTW', 'win', 1, 0],
    ['rounds', 3, 'WWL', 'win', 2, 1],
    ['rounds', 3, 'LTLL', 'loss', 0, 3],
    ['rounds', 4, 'WLTLW', 'draw', 2, 2],
    ['first-to', 1, 'TL', 'loss', 0, 1],
    ['first-to', 2, 'WW', 'win', 2, 0],
    ['first-to', 3, 'WLWLTL', 'loss', 2, 3],
  ] as const)('of %s %i ends after "%s" in a %s', (format, length, story, ...ending) => {
    const [result, score, computer] = ending;
    const figures = { player: score, computer };
    expect(played(format, length, story).outcome).toMatchObject({ result, score, figures });
  });

  it('to 99 wins can last 197 rounds', () => {
    expect(played('first-to', 99, 'WL'.repeat(98) + 'W').outcome).toMatchObject({
      kind: 'tally',
      figures: { player: 99, computer: 98 },
    });
  });

  it('ends as it stands at the 1,000th throw, if ties drag it out so far', () => {
    expect(played('rounds', 3, 'W' + 'T'.repeat(998)).outcome).toBeNull();
    expect(played('rounds', 3, 'W' + 'T'.repeat(999)).outcome).toMatchObject({
      kind: 'tally',
      figures: { player: 1, computer: 0 },
    });
  });

  it('opens with any throw of the computer alike, as its seed decides', () => {
    const setup = { variant: 'classic', format: 'rounds', length: 3 } as const;
    const firsts = Array.from({ length: 600 }, (_, seed) => rules.start(setup, seed).sealedThrow);
    expectUniform(firsts, 3);
  });

  it("ranks by the player's lead", () => {
    const ranks = ['WW', 'WL', 'LL'].map((story) => played('rounds', 2, story).outcome?.rank);
    expect(ranks).toEqual([[-2], [0], [2]]);
  });

  it('shares a top ten with those of the same variant, format and number', () => {
    const setup = { variant: 'lizard-spock', format: 'first-to', length: 5 } as const;
    expect(rules.category(setup)).toBe('lizard-spock/first-to/5');
  });

  it('knows no throw outside the five', () => {
    expect(v.is(rules.moveSchema, 'well')).toBe(false);
  });
});
