import { tallyOf, type Match } from '../play/match';
import { VARIANTS, type Throw } from '../startup/variant';

/** How often something came in some showdowns, and its chance in one if throws are made at random. */
interface Odds {
  readonly chance: number;
  readonly count: number;
}

/** The player's wins, ties and losses. Against a computer that throws at random, no pick changes their odds. */
export function resultOddsOf(match: Match): Record<'win' | 'tie' | 'loss', Odds> {
  const tie = 1 / VARIANTS[match.setup.variant].throws.length;
  const { player, computer } = tallyOf(match);
  return {
    win: { chance: (1 - tie) / 2, count: player },
    tie: { chance: tie, count: match.showdowns.length - player - computer },
    loss: { chance: (1 - tie) / 2, count: computer },
  };
}

/** How often the player picked each throw. */
export function throwOddsOf({ setup, showdowns }: Match): (Odds & { readonly hand: Throw })[] {
  const { throws } = VARIANTS[setup.variant];
  return throws.map((hand) => ({
    hand,
    chance: 1 / throws.length,
    count: showdowns.filter(({ player }) => player === hand).length,
  }));
}
