import type { Board, MahjongOptions, Pair, SolverFailure } from '@parlour/mahjong/model';
import { charactersOf, itemAt } from '@parlour/shared/rules';
import { nameOf } from './face-names';
import { nameOfLayout } from './layout-names';

const LONGEST_NAME = 40;

/** Why the solver gave no answer. */
export const SOLVER_FAILURES: Readonly<Record<SolverFailure['verdict'], string>> = {
  'not-loaded': $localize`The helper did not load. Are you online?`,
  broken: $localize`The helper stopped working. Try again.`,
};

/** A pair as it stands inside a sentence: "the 3 of bamboo pair", "the plum flower and the orchid flower". */
export function describePair({ faces }: Board, [one, other]: Pair): string {
  const [first, second] = [nameOf(itemAt(faces, one)), nameOf(itemAt(faces, other))];
  return first === second
    ? $localize`the ${first}:first: pair`
    : $localize`the ${first}:first: and the ${second}:second:`;
}

/** The options in a few words: "Turtle, winnable deal". */
export function describeMahjongOptions({ layout, dealing, mode }: MahjongOptions): string {
  const deal = dealing === 'winnable' ? $localize`winnable deal` : $localize`random deal`;
  return [
    shortened(nameOfLayout(layout)),
    deal,
    ...(mode === 'relaxed' ? [$localize`Relaxed`] : []),
  ].join(', ');
}

/** A name from a file can be of any length. */
function shortened(name: string): string {
  const characters = charactersOf(name.slice(0, 10 * LONGEST_NAME));
  return characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME).join('')}…` : name;
}
