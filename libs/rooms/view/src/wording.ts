import type { RoomRefusal, ShownName, Status } from '@parlour/rooms/model';
import { itemAt } from '@parlour/shared/rules';
import { language, wordsFor } from '@parlour/shared/wording';

const ANIMALS = [
  $localize`Fox`,
  $localize`Otter`,
  $localize`Panda`,
  $localize`Owl`,
  $localize`Tiger`,
  $localize`Penguin`,
  $localize`Dolphin`,
  $localize`Koala`,
  $localize`Falcon`,
  $localize`Puffin`,
  $localize`Lion`,
  $localize`Zebra`,
];

/** A name as it was typed, or the one that a number makes up: "Otter 2". */
export function nameOf(name: ShownName): string {
  return typeof name === 'string' ? name : `${itemAt(ANIMALS, name % ANIMALS.length)} ${name + 1}`;
}

/** Where a pupil's game stands. */
export const STATUS_NAMES: Readonly<Record<Status, string>> = {
  'not-started': $localize`Not started`,
  playing: $localize`Playing`,
  finished: $localize`Finished`,
  stopped: $localize`Did not finish`,
  incomplete: $localize`Incomplete`,
};

/** A moment as a date and a time of day, where the reader is. */
export function describeDate(moment: number): string {
  return new Date(moment).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
}

const PUT_BACK = $localize`The room could not take that move.`;

/** Why the server turned something down. */
export const describeRefusal = wordsFor<RoomRefusal>({
  'no-name': $localize`Enter a name.`,
  'long-name': ({ most }) => $localize`A name has at most ${most}:most: characters.`,
  'unknown-code': $localize`No open room has that code. Check it and try again.`,
  locked: $localize`This room is locked. Ask your teacher to unlock it.`,
  'name-taken': $localize`Somebody has that name already. Add your last initial. If it is you, ask your teacher to let you back in.`,
  'room-full': ({ most }) => $localize`This room is full, with ${most}:most: players.`,
  'many-rounds': ({ most }) => $localize`A room has at most ${most}:most: rounds. Open a new one.`,
  'many-rooms': ({ most }) => $localize`You have ${most}:most: rooms. Delete some old ones first.`,
  'no-deal': $localize`The server could not deal that game. Reload this page and try again.`,
  'bad-date': $localize`Choose a day from today up to 12 weeks ahead.`,
  'wrong-phase': $localize`That cannot be done at this point of the round.`,
  'round-on': $localize`The class is still playing. Go back to the room, and end that round first.`,
  'no-such-player': $localize`That player has gone.`,
  'not-allowed': $localize`That room has been deleted, or this browser does not have its host's key.`,
  unavailable: $localize`The server is not answering. Check the connection and try again.`,
  'too-fast': $localize`That was too quick. Wait a moment and try again.`,
  'too-big': $localize`That is too big for a room.`,
  malformed: $localize`The server did not understand that. Check the address, or reload this page.`,
  'bad-move': PUT_BACK,
  'bad-time': PUT_BACK,
  'other-moves': PUT_BACK,
  gap: () => PUT_BACK,
});
