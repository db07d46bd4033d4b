import {
  DEFAULT_SETUP,
  rockPaperScissorsRules as rules,
  type MatchSetup,
} from '@parlour/rock-paper-scissors/model';
import { figureOf, labelled, numbersIn, SEED, textOf, type Driver } from '@parlour/shared/driver';
import { drawAt, itemAt } from '@parlour/shared/rules';

/** How a throw goes for the player. */
export type Round = 'win' | 'lose' | 'tie';

/** What to pick against each of the computer's throws. */
const REPLIES = {
  rock: { win: 'Paper', lose: 'Scissors', tie: 'Rock' },
  paper: { win: 'Scissors', lose: 'Rock', tie: 'Paper' },
  scissors: { win: 'Rock', lose: 'Paper', tie: 'Scissors' },
  lizard: { win: 'Rock', lose: 'Spock', tie: 'Lizard' },
  spock: { win: 'Lizard', lose: 'Rock', tie: 'Spock' },
};

/** The pick that gives a result on `SEED`, after so many throws. */
export function pickTo(
  round: Round,
  thrown: number,
  variant: MatchSetup['variant'] = 'classic',
): string {
  let state = rules.start({ ...DEFAULT_SETUP, variant, length: 99 }, SEED);
  for (let turn = 0; turn < thrown; turn++) {
    const next = rules.play(state, 'rock', 0);
    if (next.ok) state = next.value;
  }
  return 'match' in state ? REPLIES[state.sealedThrow][round] : '';
}

const ROUNDS = 4;
const FIGURES = labelled('Rounds to go', 'Computer');

/** Plays four rounds. On `SEED` it wins each, since a tie would leave the figures as they were. */
export const rockPaperScissors: Driver = {
  id: 'rock-paper-scissors',
  title: 'Rock Paper Scissors',
  isTimed: false,
  asksFor: 'Name',
  options: [{ fill: 'Number of rounds', text: String(ROUNDS) }],
  shows: FIGURES,
  reads: `${FIGURES}, pl-envelope-tray`,
  lag: 1140,
  nextMove(sight) {
    const left = figureOf(sight, 'Rounds to go');
    return [
      { press: 'radio', name: pickTo('win', ROUNDS - left) },
      { press: 'button', name: 'Throw' },
    ];
  },
  movesLeft: (sight) => figureOf(sight, 'Rounds to go'),
};

const ENDING = `${labelled('Mystery')}, pl-end-banner p`;

/** Plays the daily's rival, with picks that follow no habit. */
export const againstMystery: Driver = {
  ...rockPaperScissors,
  options: [
    { press: 'radio', name: 'Rivals' },
    { press: 'radio', name: 'Mystery' },
  ],
  shows: ENDING,
  reads: `${ENDING}, pl-envelope-tray .sealed`,
  nextMove(sight) {
    const [envelope] = numbersIn(textOf(sight, ''));
    const name = itemAt(['Rock', 'Paper', 'Scissors'], drawAt(SEED, envelope, 3));
    return [
      { press: 'radio', name },
      { press: 'button', name: 'Throw' },
    ];
  },
  // Only the banner says that a race for wins is over.
  movesLeft: (sight) => (sight.length > 1 ? 0 : 1),
};
