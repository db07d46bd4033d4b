export { isOnLocalNetwork } from './address';
export { drawCode, parseCode } from './code';
export { join } from './joining';
export { ROOM_LIMITS } from './limits';
export {
  commandSchema,
  MESSAGE_SCHEMAS,
  planSchema,
  secretSchema,
  tokenSchema,
  type Answers,
  type Command,
  type Messages,
  type Plan,
  type Reply,
  type Token,
} from './messages';
export {
  afterReceipt,
  emptyOutbox,
  nextParcel,
  outboxAfter,
  outboxSchema,
  unsent,
  withPlayed,
  type Outbox,
  type Parcel,
} from './outbox';
export { referee, seedOf, sittingOf, tallyOf, type Tally } from './refereeing';
export { isPassing, type RoomRefusal } from './refusal';
export { reportOf, type Report, type ReportRow } from './report';
export { memberWith, openRoom, presentRound, type Room } from './room';
export type { Sheet, ShownName, Status } from './standings';
export { planRound, steer } from './steering';
export {
  canPlay,
  summaryOf,
  viewsOf,
  type HostView,
  type PlayerView,
  type Pupil,
  type RoomSummary,
  type RoomView,
} from './views';
