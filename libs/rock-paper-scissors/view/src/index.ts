export { RockPaperScissorsFinal } from './final/rock-paper-scissors-final';
export { RockPaperScissorsPlay } from './play/rock-paper-scissors-play';
export { RockPaperScissorsStartup } from './startup/rock-paper-scissors-startup';
export { rockPaperScissorsGuide } from './guide';
