import { accept, itemAt, refuse, type Verdict } from '@parlour/shared/rules';
import { memberCalled, tidyName, withMember } from './joining';
import { ROOM_LIMITS } from './limits';
import type { Command } from './messages';
import type { RoomRefusal } from './refusal';
import { endOf, phaseOf, presentRound, type Room, type Round } from './room';

type Steered = Verdict<Room, RoomRefusal>;

/** Carries out a host's command. One that has been carried out already changes nothing. */
export function steer(room: Room, command: Command, now: number): Steered {
  if ('round' in command) return steerRound(room, command, now);
  if ('player' in command) return steerMember(room, command);
  const {
    isLocked = room.isLocked,
    namesAreMadeUp = room.namesAreMadeUp,
    placesShown = room.placesShown,
  } = command;
  return accept({ ...room, isLocked, namesAreMadeUp, placesShown });
}

/** Gives a live room its next game, in place of one that has not begun, or after one that has ended. */
export function planRound(
  room: Room,
  { game, about }: Pick<Round, 'game' | 'about'>,
  now: number,
): Steered {
  if (room.isHomework) return refuse({ kind: 'wrong-phase' });
  const phase = phaseOf(room, presentRound(room), now);
  if (phase === 'playing' || phase === 'paused') return refuse({ kind: 'round-on' });
  const played = room.rounds.flatMap((round, index) =>
    round.beganAt === null ? [] : [{ ...round, endedAt: endOf(room, index, now) }],
  );
  if (played.length >= ROOM_LIMITS.rounds) {
    return refuse({ kind: 'many-rounds', figures: { most: ROOM_LIMITS.rounds } });
  }
  const next = { game, about, beganAt: null, endedAt: null, isPaused: false };
  return accept({ ...room, rounds: [...played, next], closesAt: now + ROOM_LIMITS.liveFor });
}

function steerRound(
  room: Room,
  { kind, round }: Extract<Command, { round: number }>,
  now: number,
): Steered {
  if (round !== presentRound(room)) return accept(room);
  const [present, phase] = [itemAt(room.rounds, round), phaseOf(room, round, now)];
  const change = (changes: Partial<Round>, closesAt = room.closesAt): Steered =>
    accept({ ...room, closesAt, rounds: room.rounds.with(round, { ...present, ...changes }) });

  if (kind === 'again') return planRound(room, present, now);
  if (kind === 'begin' && phase === 'waiting')
    return change({ beganAt: now }, now + ROOM_LIMITS.liveFor);
  if (kind === 'begin' || phase === 'ended') return accept(room);
  if (phase === 'waiting') return refuse({ kind: 'wrong-phase' });
  if (kind === 'end') return change({ endedAt: now }, room.isHomework ? now : room.closesAt);
  return change({ isPaused: kind === 'pause' });
}

function steerMember(room: Room, command: Extract<Command, { player: number }>): Steered {
  const member = room.members.find(({ number }) => number === command.player);
  if (command.kind === 'remove') {
    return accept({ ...room, members: room.members.filter((each) => each !== member) });
  }
  if (!member) return refuse({ kind: 'no-such-player' });
  if (command.kind !== 'rename') {
    const changes = command.kind === 'allow' ? { isFlagged: false } : { secretHash: null };
    return accept(withMember(room, { ...member, ...changes }));
  }
  const name = tidyName(command.name);
  if (!name.ok) return name;
  if ((memberCalled(room, name.value) ?? member) !== member) return refuse({ kind: 'name-taken' });
  return accept(withMember(room, { ...member, name: name.value, isFlagged: false }));
}
