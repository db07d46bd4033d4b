export { accepted } from './accepted';
export { describeConformance } from './conformance';
export { forAll, seeds } from './property';
export { expectUniform } from './uniformity';
export { expectItsOdds } from './odds';
