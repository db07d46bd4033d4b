import { createDice } from '@parlour/shared/rules';
import { accepted, forAll, seeds } from '@parlour/shared/testing';
import fc from 'fast-check';
import { roundsToPlay, seal, showHands, type Match } from '../play/match';
import { THROWS, VARIANT_IDS, VARIANTS, type Throw, type VariantId } from '../startup/variant';
import { habitsOf } from './habits';

const opening = (variant: VariantId, seed = 0, length = 99) =>
  seal({ setup: { variant, format: 'rounds', length }, showdowns: [] }, seed);

/** A match in which the computer always throws rock, so paper wins and scissors lose. */
function againstRock(picks: readonly Throw[], variant: VariantId = 'classic'): Match {
  const showdowns = picks.flatMap(
    (pick) =>
      accepted(showHands({ ...opening(variant), sealedThrow: 'rock' }, pick)).match.showdowns,
  );
  return { ...opening(variant).match, showdowns };
}

/** What is made of these throws, each of which follows a tie. */
function afterTies(counts: Partial<Record<Throw, number>>, variant?: VariantId) {
  const ties = Array<Throw>(counts.rock ?? 0).fill('rock');
  const others = THROWS.slice(1).flatMap((hand) =>
    Array<Throw[]>(counts[hand] ?? 0).fill(['rock', hand]),
  );
  const picks = [...ties, ...(others.length > 0 ? others.flat() : ['rock' as const])];
  return habitsOf(againstRock(picks, variant))[2]!;
}

const tableOf = (match: Match) =>
  habitsOf(match).map(({ after, counts }) => [after, ...counts.map(({ count }) => count)]);

describe("the player's habits", () => {
  it('count each throw under the result of the showdown before it', () => {
    const picks: Throw[] = ['paper', 'paper', 'scissors', 'rock', 'rock', 'paper', 'scissors'];
    expect(tableOf(againstRock(picks))).toEqual([
      ['win', 0, 1, 2],
      ['loss', 1, 0, 0],
      ['tie', 1, 1, 0],
    ]);
  });

  it('count lizard and Spock in their variant', () => {
    expect(tableOf(againstRock(['spock', 'lizard', 'spock'], 'lizard-spock'))).toEqual([
      ['win', 0, 0, 0, 1, 0],
      ['loss', 0, 0, 0, 0, 1],
      ['tie', 0, 0, 0, 0, 0],
    ]);
  });

  it('count every throw but the first, once', () => {
    const picks = fc.array(fc.constantFrom(...THROWS), { minLength: 1, maxLength: 40 });
    forAll(fc.tuple(seeds, picks), ([seed, hands]) => {
      const { match } = hands.reduce(
        (state, hand) => accepted(showHands(state, hand)),
        opening('lizard-spock', seed),
      );
      expect(habitsOf(match).reduce((sum, { total }) => sum + total, 0)).toBe(hands.length - 1);
    });
  });

  it('say nothing of a single throw', () => {
    const nothing = { total: 0, favourites: [], isTelling: false };
    expect(habitsOf(againstRock(['paper']))).toMatchObject([nothing, nothing, nothing]);
  });

  // The bar is 1 in 180 for Classic. Four of four is 1 in 81, and five of five 1 in 243.
  // Eight of ten is 201 in 59,049, and seven of ten 1,161. For Lizard-Spock it is 1 in 300.
  it.each([
    ['classic', { rock: 4 }, [], false],
    ['classic', { rock: 5 }, ['rock'], true],
    ['classic', { rock: 7, paper: 3 }, [], true],
    ['classic', { rock: 2, paper: 8 }, ['paper'], true],
    ['classic', { rock: 40, paper: 40 }, ['rock', 'paper'], true],
    ['classic', { rock: 1000, paper: 1000, scissors: 1000 }, [], true],
    ['lizard-spock', { spock: 3 }, [], false],
    ['lizard-spock', { spock: 4 }, ['spock'], true],
  ] as const)('in %s find in %j the favourites %j', (variant, counts, favourites, isTelling) => {
    expect(afterTies(counts, variant)).toMatchObject({ favourites, isTelling });
  });

  // Chance gives 16 of 27 in Classic 1 time in 198, and 5 of 7 in Lizard-Spock 1 time in 214.
  it('are judged at 5%, shared among the 9 or the 15 cells of the chart', () => {
    expect(afterTies({ rock: 16, paper: 11 }).favourites).toEqual(['rock']);
    expect(afterTies({ rock: 5, paper: 2 }, 'lizard-spock').favourites).toEqual([]);
  });

  it.each(VARIANT_IDS)('name a favourite in under 1 in 20 random matches of %s', (variant) => {
    const { throws } = VARIANTS[variant];
    const roll = createDice(2 ** 31);
    const alarms = Array.from({ length: 2000 }, (_, seed) => {
      let state = opening(variant, seed, 40);
      while (roundsToPlay(state.match) > 0) {
        state = accepted(showHands(state, throws[roll(throws.length)]!));
      }
      return habitsOf(state.match).some(({ favourites }) => favourites.length > 0);
    });
    expect(alarms.filter(Boolean).length).toBeLessThan(2000 / 20);
  });
});
