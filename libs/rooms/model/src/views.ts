// A view is built field by field, so that nothing else of a room can leave the server.
import { itemAt } from '@parlour/shared/rules';
import { sittingOf } from './refereeing';
import { phaseOf, presentRound, type Member, type Phase, type Room } from './room';
import {
  placingsOf,
  shownName,
  statusOf,
  type Placing,
  type Sheet,
  type ShownName,
  type Status,
} from './standings';

/** What everybody in a room sees. */
export interface RoomView {
  readonly code: string;
  readonly game: string;
  readonly round: number;
  readonly phase: Phase;
  /** The date until which homework is open. */
  readonly until: number | null;
  readonly standings: readonly Placing[];
  /** How many more share the last place that is shown. */
  readonly tied: number;
  readonly finished: number;
  readonly players: number;
}

/** What one player sees. */
export interface PlayerView extends RoomView {
  readonly number: number;
  readonly name: ShownName;
  /** The name that they typed or were given, under which their own scores list the game. */
  readonly ownName: string;
  /** Null if they have no part in this round, as yet. */
  readonly status: Status | null;
  readonly own: Placing | null;
}

/** A member, for the host. */
export interface Pupil extends Pick<Member, 'number' | 'name' | 'isFlagged'> {
  readonly shown: ShownName;
  readonly isLetBack: boolean;
  readonly hasFinished: boolean;
}

/** What a room's host sees. */
export interface HostView
  extends RoomView, Pick<Room, 'isLocked' | 'namesAreMadeUp' | 'placesShown'> {
  readonly about: string;
  readonly isClosed: boolean;
  readonly reported: RoomSummary['reported'];
  readonly pupils: readonly Pupil[];
}

/** A room in its host's list. */
export interface RoomSummary extends Pick<Room, 'id' | 'code' | 'openedAt' | 'isHomework'> {
  readonly game: string;
  readonly about: string;
  readonly players: number;
  readonly isClosed: boolean;
  /** The game of the latest round that has a report, if any has. */
  readonly reported: string | null;
}

/** The views of a room, given the sheets of its present round. */
export function viewsOf(
  room: Room,
  sheets: readonly Sheet[],
  now: number,
): { host: () => HostView; player: (member: Member) => PlayerView } {
  const round = presentRound(room);
  const { game, about } = itemAt(room.rounds, round);
  const phase = phaseOf(room, round, now);
  const placings = placingsOf(room, sheets, phase);
  const all = [...placings.values()];
  const standings = all.slice(0, room.placesShown);
  const byPlayer = new Map(sheets.map((sheet) => [sheet.player, sheet]));
  const hasFinished = ({ number }: Member): boolean => Boolean(byPlayer.get(number)?.outcome);
  const common: RoomView = {
    code: room.code,
    game,
    round,
    phase,
    until: room.isHomework ? room.closesAt : null,
    standings,
    tied: all.slice(room.placesShown).filter(({ place }) => place === standings.at(-1)?.place)
      .length,
    finished: room.members.filter(hasFinished).length,
    players: room.members.length,
  };
  return {
    player: (member) => ({
      ...common,
      number: member.number,
      name: shownName(room, member),
      ownName: member.name,
      status:
        sittingOf(room, round, member, now) && statusOf(room, byPlayer.get(member.number), phase),
      own: placings.get(member.number) ?? null,
    }),
    host: () => ({
      ...common,
      about,
      isClosed: now >= room.closesAt,
      reported: reportedGame(room),
      isLocked: room.isLocked,
      namesAreMadeUp: room.namesAreMadeUp,
      placesShown: room.placesShown,
      pupils: room.members.map((member) => ({
        number: member.number,
        name: member.name,
        isFlagged: member.isFlagged,
        shown: shownName(room, member),
        isLetBack: member.secretHash === null,
        hasFinished: hasFinished(member),
      })),
    }),
  };
}

/** A room as its host's list has it. */
export function summaryOf(room: Room, now: number): RoomSummary {
  const { id, code, openedAt, isHomework } = room;
  const { game, about } = itemAt(room.rounds, presentRound(room));
  const isClosed = now >= room.closesAt;
  return {
    id,
    code,
    openedAt,
    isHomework,
    game,
    about,
    players: room.members.length,
    isClosed,
    reported: reportedGame(room),
  };
}

/** Whether a player has a game to start or to go on with. */
export function canPlay({ status, phase }: PlayerView): boolean {
  return phase !== 'ended' && (status === 'not-started' || status === 'playing');
}

function reportedGame({ rounds }: Room): string | null {
  return rounds.findLast(({ beganAt }) => beganAt !== null)?.game ?? null;
}
