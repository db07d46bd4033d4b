export { MonkeyBananaFinal } from './final/monkey-banana-final';
export { MonkeyBananaPlay } from './play/monkey-banana-play';
export { MonkeyBananaReplay } from './replay/monkey-banana-replay';
export { MonkeyBananaStartup } from './startup/monkey-banana-startup';
export { monkeyBananaGuide } from './guide';
