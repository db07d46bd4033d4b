export { countMoves, countPoints, countSeconds, countWins } from './counts';
export { checkName, checkSeed } from './entries';
export { describeFault, tooManyWords } from './faults';
export { clockTime, decimal, describeDay, describeStreak, percentage } from './figures';
export { nameOfPlayer } from './names';
export { language, languageCode, plural } from './plural';
export { labelled, sentences, summarisePoints, worded, wordsFor, type Wording } from './wording';
