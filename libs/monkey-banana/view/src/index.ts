export { MonkeyBananaFinal } from './final/monkey-banana-final';
export { JourneyFinal } from './journey/journey-final';
export { JourneyPlay } from './journey/journey-play';
export { JourneyReplay } from './journey/journey-replay';
export { MonkeyBananaPlay } from './play/monkey-banana-play';
export { MonkeyBananaReplay } from './replay/monkey-banana-replay';
export { MonkeyBananaStartup } from './startup/monkey-banana-startup';
export { monkeyBananaGuide } from './guide';
