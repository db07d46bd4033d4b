export {
  batchesOf,
  emptyTally,
  parsePrediction,
  tallySchema,
  totalOf,
  withTrials,
  type Tally,
} from './tally';
