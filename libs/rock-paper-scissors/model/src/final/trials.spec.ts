import { expectItsOdds } from '@parlour/shared/testing';
import { oneMatch, oneThrow } from './trials';

it.each([
  ['one throw', oneThrow('classic')],
  ['one of Lizard-Spock', oneThrow('lizard-spock')],
  ['a match', oneMatch()],
])('the trial of %s comes out as its exact odds say', (_name, trial) => {
  expectItsOdds(trial);
});
