export { gameRoomRoutes, roomRoutes } from './routes';
export { comeBack } from './player/come-back';
