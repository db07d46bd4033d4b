export { gameRoomRoutes, roomRoutes } from './routes';
