export { BUILD, serveUnderSubPath } from './ci/static-server';
export { ensureChromium } from './setup/chromium';
export { ensureEngines, type EnginePrograms } from './setup/engines';
export { ROOT } from './setup/programs';
export { diagramsOf, readManual } from './docs/pages';
export { chooseOptions, look, nextMove, perform, startGame } from './driving/playwright';
export { Client } from './rooms/client';
export {
  callApi,
  granted,
  openRoomOn,
  PARLOUR,
  startRoomServer,
  type RoomServer,
} from './rooms/hosting';
export { startPostgres, type Postgres } from './setup/postgres';
