export { PennyPitchFinal } from './final/penny-pitch-final';
export { GameOverBox } from './play/game-over-box';
export { PennyPitchPlay } from './play/penny-pitch-play';
export { PennyPitchReplay } from './replay/penny-pitch-replay';
export { PennyPitchStartup } from './startup/penny-pitch-startup';
export { pennyPitchGuide } from './guide';
