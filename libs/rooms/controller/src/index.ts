export { HostController } from './host/host.controller';
export { planOf } from './host/plan';
export { SeatController } from './seat/seat.controller';
export { seatFeature } from './seat/seat.feature';
export { provideRoomGame, provideRooms } from './providers';
