export { HostApi } from './host-api';
export { HOST_LINE, PLAYER_LINE, type Line } from './line';
export { SeatDao, type Seat } from './seat-dao';
