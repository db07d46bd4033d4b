// Everything that a server is sent, and its answers. Players speak over a socket, and hosts over HTTP.
import type { GameRecord, Verdict } from '@parlour/shared/rules';
import * as v from 'valibot';
import { ROOM_LIMITS } from './limits';
import type { RoomRefusal } from './refusal';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

/** Checks 128 random bits in hexadecimal: a room's id, a host's key or a player's secret. */
export const secretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** A player's token is their room's id, and a secret that their own browser made. */
const token = { room: secretSchema, secret: secretSchema };

const movesSchema = v.object({
  ...token,
  round: whole,
  // The index of the first of `moves` in the game's log.
  from: whole,
  // `at` is play time, and `madeAt` the time of day by the server's clock.
  moves: v.pipe(
    v.array(v.object({ at: whole, move: v.unknown(), madeAt: whole })),
    v.maxLength(ROOM_LIMITS.movesOfMessage),
  ),
  // The play time that has passed in all, and when it had.
  elapsed: whole,
  elapsedAt: whole,
  // Whether the browser has seen the round end, and has nothing more to send.
  isLast: v.boolean(),
});

/** Checks each message of a socket, by its name. */
export const MESSAGE_SCHEMAS = {
  join: v.object({ code: text(40), name: text(500), secret: secretSchema }),
  // Asks for a player's view of their room, now and as it changes.
  enter: v.object(token),
  // The same for a host.
  watch: v.object({ room: secretSchema, key: secretSchema }),
  // Asks for a round's deal, with the player's moves so far.
  game: v.object({ ...token, round: whole }),
  moves: movesSchema,
};

/** What each message of a socket holds. */
export type Messages = {
  [Name in keyof typeof MESSAGE_SCHEMAS]: v.InferOutput<(typeof MESSAGE_SCHEMAS)[Name]>;
};

/** What lets a player act in their room. */
export type Token = Messages['enter'];

/** Checks a token that comes back from storage. */
export const tokenSchema = MESSAGE_SCHEMAS.enter;

/** Checks a host's choice of game. Its own dealer checks `options` and `content`. */
export const planSchema = v.object({
  game: text(60),
  about: text(500),
  options: v.unknown(),
  content: v.optional(v.unknown()),
  // Makes the room homework, which is open until then.
  until: v.exactOptional(whole),
});

/** A game for a room to play. */
export type Plan = v.InferOutput<typeof planSchema>;

/** Checks what a host tells a room. One about a round names it, so that a repeat does no harm. */
export const commandSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['begin', 'pause', 'resume', 'end', 'again']), round: whole }),
  v.object({ kind: v.picklist(['allow', 'let-back', 'remove']), player: whole }),
  v.object({ kind: v.literal('rename'), player: whole, name: text(500) }),
  v.object({
    kind: v.literal('set'),
    isLocked: v.exactOptional(v.boolean()),
    namesAreMadeUp: v.exactOptional(v.boolean()),
    placesShown: v.exactOptional(v.picklist([0, 3, 10])),
  }),
]);

/** Something that a host does to a room. */
export type Command = v.InferOutput<typeof commandSchema>;

/** What a server answers to each message of a socket, if it accepts it. */
export interface Answers {
  readonly join: { readonly room: string };
  /** The time by the server's clock. */
  readonly enter: { readonly now: number };
  readonly watch: { readonly now: number };
  readonly game: GameRecord;
  /** How many moves are stored, and whether any more will be taken. */
  readonly moves: { readonly count: number; readonly isClosed: boolean };
}

/** An answer, or why there is none. */
export type Reply<Value> = Verdict<Value, RoomRefusal>;
