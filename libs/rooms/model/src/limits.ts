const HOUR = 60 * 60 * 1000;

/** The most that a room, a game and a message may hold. Times are in milliseconds. */
export const ROOM_LIMITS = {
  players: 250,
  rounds: 100,
  roomsOfTeacher: 500,
  movesOfGame: 10_000,
  movesOfMessage: 100,
  messageBytes: 64_000,
  messagesASecond: 30,
  /** A game's options and whatever it is dealt from, such as a word list. */
  planBytes: 2_000_000,
  /** How long a live room's code works after its latest round was chosen or begun. */
  liveFor: 12 * HOUR,
  homeworkFor: 90 * 24 * HOUR,
  /** How old a report may be before its host is reminded to delete it. */
  term: 100 * 24 * HOUR,
} as const;
