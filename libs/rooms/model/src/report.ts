import { itemAt, type GameRecord, type Outcome } from '@parlour/shared/rules';
import { sittingOf } from './refereeing';
import { phaseOf, type Phase, type Room } from './room';
import { placingsOf, statusOf, type Sheet, type ShownName, type Status } from './standings';

/** One pupil's part in a round's report. */
export interface ReportRow {
  readonly number: number;
  readonly name: ShownName;
  readonly status: Status;
  readonly place: number | null;
  readonly outcome: Outcome | null;
  /** All of their record that is not the same for everybody. */
  readonly log: Pick<GameRecord, 'seed' | 'moves' | 'elapsed'>;
}

/** A round, with every move. */
export interface Report extends Pick<GameRecord, 'game' | 'rulesVersion' | 'setup'> {
  readonly code: string;
  readonly round: number;
  readonly phase: Phase;
  readonly isHomework: boolean;
  readonly beganAt: number | null;
  /** The game of each of the room's rounds that has begun. */
  readonly games: readonly string[];
  readonly rows: readonly ReportRow[];
}

/** The report of a round, with a row for everybody who could play in it. It has their real names. */
export function reportOf(
  room: Room,
  round: number,
  {
    deal,
    sheets,
    logOf,
  }: {
    deal: Pick<GameRecord, 'game' | 'rulesVersion' | 'setup'>;
    sheets: readonly Sheet[];
    logOf: (player: number) => ReportRow['log'];
  },
  now: number,
): Report {
  const phase = phaseOf(room, round, now);
  const placings = placingsOf(room, sheets, phase);
  const rows = room.members
    .filter((member) => sittingOf(room, round, member, now))
    .map(({ number, name, isFlagged }): ReportRow => ({
      number,
      name: isFlagged ? number : name,
      status: statusOf(
        room,
        sheets.find(({ player }) => player === number),
        phase,
      ),
      place: placings.get(number)?.place ?? null,
      outcome: placings.get(number)?.outcome ?? null,
      log: logOf(number),
    }));
  return {
    game: deal.game,
    rulesVersion: deal.rulesVersion,
    setup: deal.setup,
    code: room.code,
    round,
    phase,
    isHomework: room.isHomework,
    beganAt: itemAt(room.rounds, round).beganAt,
    games: room.rounds.flatMap(({ game, beganAt }) => (beganAt === null ? [] : [game])),
    rows,
  };
}
