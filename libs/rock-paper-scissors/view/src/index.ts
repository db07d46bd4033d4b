export { ContestPlay } from './contest/contest-play';
export { ContestRing } from './contest/contest-ring';
export { RockPaperScissorsFinal } from './final/rock-paper-scissors-final';
export { RockPaperScissorsPlay } from './play/rock-paper-scissors-play';
export { RockPaperScissorsReplay } from './replay/rock-paper-scissors-replay';
export { RockPaperScissorsStartup } from './startup/rock-paper-scissors-startup';
export { rockPaperScissorsGuide } from './guide';
export { nameOf } from './wording';
