import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Throw } from '../startup/variant';
import type { Match, MatchState } from './match';

/** All that is known of an envelope, including the salt that would give its throw away. */
export interface Envelope {
  /** Which throw of the match it is for, from 1. Ties count. */
  readonly number: number;
  readonly salt: string;
  /** Taken at sealing and never again, so that a throw changed since would fail the check. */
  readonly hash: string;
  /** Whether it may stand in for one that the player has seen, whose salt was lost. */
  readonly isResealed: boolean;
}

/** The outside of an envelope, which says nothing of the throw. */
export type SealedEnvelope = Omit<Envelope, 'salt'>;

/** An envelope whose throw has been shown. */
export interface OpenedEnvelope extends SealedEnvelope {
  readonly hand: Throw;
  /** The throw and the salt, exactly as they were hashed. */
  readonly text: string;
}

/** All that the player may see of a match's envelopes. */
export interface Envelopes {
  /** That of the next throw, until the match is over. */
  readonly sealed: SealedEnvelope | null;
  /** That of the last throw, unless there has been none or its salt is lost. */
  readonly opened: OpenedEnvelope | null;
}

/** The SHA-256 of a text's UTF-8 bytes in lower-case hexadecimal, as `sha256sum` prints it. */
export function hashOf(text: string): string {
  return bytesToHex(sha256(new TextEncoder().encode(text)));
}

/** The number of the envelope that the next pick opens. */
export function nextEnvelopeNumber({ showdowns }: Match): number {
  return showdowns.length + 1;
}

/** Commits to the computer's next throw. Whoever can guess the salt can try every throw. */
export function sealEnvelope(state: MatchState, salt: string, isResealed: boolean): Envelope {
  const hash = hashOf(textOf(state.sealedThrow, salt));
  return { number: nextEnvelopeNumber(state.match), salt, hash, isResealed };
}

/** Whether an envelope is a true commitment to the computer's next throw. */
export function holdsNextThrow(envelope: Envelope, { match, sealedThrow }: MatchState): boolean {
  return (
    envelope.number === nextEnvelopeNumber(match) &&
    envelope.hash === hashOf(textOf(sealedThrow, envelope.salt))
  );
}

/** Opens the envelope of the hand that was last shown, and gives only the outside of the next. */
export function showEnvelopes(match: Match, envelopes: readonly Envelope[]): Envelopes {
  const next = nextEnvelopeNumber(match);
  const sealed = envelopes.find(({ number }) => number === next);
  const opened = envelopes.find(({ number }) => number === next - 1);
  const hand = match.showdowns.at(-1)?.computer;
  return {
    sealed: sealed ? outsideOf(sealed) : null,
    opened: opened && hand ? { ...outsideOf(opened), hand, text: textOf(hand, opened.salt) } : null,
  };
}

function outsideOf({ number, hash, isResealed }: Envelope): SealedEnvelope {
  return { number, hash, isResealed };
}

/** Nothing in it is special to a shell or to `printf`, and it has no space to mistake. */
function textOf(hand: Throw, salt: string): string {
  return `${hand}:${salt}`;
}
