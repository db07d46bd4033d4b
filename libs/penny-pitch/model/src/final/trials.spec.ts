import { expectItsOdds } from '@parlour/shared/testing';
import { oneGame, onePenny } from './trials';

it.each([
  ['one penny', onePenny()],
  ['a whole game', oneGame()],
])('the trial of %s comes out as its exact odds say', (_name, trial) => {
  expectItsOdds(trial);
});
