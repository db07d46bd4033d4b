export { Clock } from './clock';
export { Dailies, type DailyTry } from './daily/dailies';
export { messageOf } from './error-message';
export { GameRegistry } from './game-registry';
export { forGame, ofGame } from './one-game';
export { ClockActions, DealerActions, PlayerActions, SaveActions } from './playthrough.actions';
export { PlaythroughController } from './playthrough.controller';
export { createPlaythroughFeature } from './playthrough.feature';
export { provideArcade, providePlaythrough } from './providers';
