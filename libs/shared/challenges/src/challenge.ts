import { readGame, readVersioned, stamped, type Fault } from '@parlour/shared/formats';
import { linkTo, pack, unpack } from '@parlour/shared/links';
import {
  accept,
  begin,
  makeMove,
  parseName,
  refuse,
  type GameRecord,
  type GameRules,
  type Outcome,
  type Verdict,
} from '@parlour/shared/rules';
import * as v from 'valibot';
import { fromColumns, toColumns } from './columns';

/** Twenty minutes of the monkey's steps. More would keep a cheap phone replaying for too long. */
const MAX_MOVES = 10_000;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** A year of play time, which keeps any sum of waits a safe integer. */
const wait = v.pipe(whole, v.maxValue(366 * 24 * 60 * 60 * 1000));

/** A record, laid out to compress well: `waits` has the time before each move, and after the last. */
const packedSchema = v.pipe(
  v.object({
    game: v.string(),
    rulesVersion: whole,
    player: v.pipe(
      v.string(),
      v.maxLength(1000),
      v.check((name) => parseName(name).ok),
    ),
    seed: v.pipe(whole, v.maxValue(2 ** 32 - 1)),
    setup: v.unknown(),
    moves: v.pipe(v.array(v.unknown()), v.maxLength(MAX_MOVES)),
    waits: v.array(wait),
  }),
  v.check(({ moves, waits }) => waits.length === moves.length + 1),
);

/** A finished game that one player sends to another. */
export interface Challenge {
  readonly player: string;
  readonly record: GameRecord;
}

/** A challenge as it arrives. The outcome is never sent: it comes of replaying the record. */
export interface ReceivedChallenge extends Challenge {
  readonly outcome: Outcome;
}

/** The address that opens a challenge, or null if the game is too long for a link. */
export async function challengeLink(
  rules: GameRules,
  { player, record }: Challenge,
): Promise<string | null> {
  const { game, rulesVersion, seed, setup, elapsed } = record;
  if (record.moves.length > MAX_MOVES) return null;
  const sent = movesToSend(rules, record);
  const moves = sent.map(({ move }) => move);
  const times = [...sent.map(({ at }) => at), elapsed];
  const waits = times.map((at, index) => at - (times[index - 1] ?? 0));
  const text = await pack(
    toColumns(stamped('challenge', { game, rulesVersion, player, seed, setup, moves, waits })),
  );
  return text && linkTo(`${game}/challenge`, { game: text });
}

/** Replays the `game` parameter of a challenge link, or says what is wrong with it. */
export async function readChallenge(
  rules: GameRules,
  text: string,
): Promise<Verdict<ReceivedChallenge, Fault>> {
  const unpacked = await unpack(text);
  try {
    return unpacked.ok ? replayPacked(rules, fromColumns(unpacked.value)) : unpacked;
  } catch {
    return refuse({ kind: 'not-a-game' });
  }
}

/** A game's moves, without whatever its rules keep private. */
function movesToSend(rules: GameRules, record: GameRecord): GameRecord['moves'] {
  if (!rules.forSending) return record.moves;
  let progress = begin(rules, record.setup, record.seed);
  return record.moves.flatMap((timed) => {
    const verdict = makeMove(rules, progress, timed);
    if (verdict.ok) progress = verdict.value;
    const move = rules.forSending?.(timed.move, progress.state);
    return move ? [{ ...timed, move }] : [];
  });
}

function replayPacked(rules: GameRules, data: unknown): Verdict<ReceivedChallenge, Fault> {
  const packed = readVersioned('challenge', packedSchema, data);
  if (!packed.ok) return packed;

  const { player, moves, waits, ...start } = packed.value;
  if (start.game !== rules.id) return refuse({ kind: 'other-game' });
  if (start.rulesVersion > rules.version) return refuse({ kind: 'newer' });
  // The checksum has passed, so options that are unknown here were not garbled on the way.
  if (!v.is(rules.setupSchema, start.setup)) {
    return refuse({ kind: 'unknown-setup' });
  }

  let time = 0;
  const times = waits.map((each) => (time += each));
  const timed = moves.map((move, index) => ({ at: times[index] ?? time, move }));
  const replayed = readGame(rules, { ...start, moves: timed, elapsed: time });
  if (!replayed.ok) return replayed;
  const { record, outcome } = replayed.value;
  return outcome ? accept({ player, record, outcome }) : refuse({ kind: 'unfinished' });
}
