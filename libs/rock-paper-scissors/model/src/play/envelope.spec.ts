import { createHash } from 'node:crypto';
import { accepted, forAll, seeds } from '@parlour/shared/testing';
import fc from 'fast-check';
import { DEFAULT_SETUP } from '../startup/setup';
import { THROWS, VARIANT_IDS } from '../startup/variant';
import { hashOf, holdsNextThrow, sealEnvelope, showEnvelopes } from './envelope';
import { seal, showHands } from './match';

const SALT = '000102030405060708090a0b0c0d0e0f';
const OTHER_SALT = 'f0e0d0c0b0a090807060504030201000';

/** The computer opens with paper, five times running. */
const opening = seal({ setup: DEFAULT_SETUP, showdowns: [] }, 7);
const second = accepted(showHands(opening, 'rock'));

describe('the hash', () => {
  it('of "abc" is the SHA-256 that every implementation gives', () => {
    expect(hashOf('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  });

  it("of any text is Node's, over the same UTF-8", () => {
    forAll(fc.string({ unit: 'binary', maxLength: 200 }), (text) => {
      expect(hashOf(text)).toBe(createHash('sha256').update(text).digest('hex'));
    });
  });
});

describe('an envelope', () => {
  const first = sealEnvelope(opening, SALT, false);

  it('shows only its number and its hash before the pick', () => {
    expect(showEnvelopes(opening.match, [first])).toEqual({
      sealed: { number: 1, hash: hashOf(`paper:${SALT}`), isResealed: false },
      opened: null,
    });
  });

  it('opens on the throw that was shown, in a text that has the hash seen before', () => {
    forAll(fc.tuple(seeds, fc.constantFrom(...VARIANT_IDS)), ([seed, variant]) => {
      const before = seal({ setup: { ...DEFAULT_SETUP, variant }, showdowns: [] }, seed);
      const envelopes = [sealEnvelope(before, SALT, false)];
      const { sealed } = showEnvelopes(before.match, envelopes);
      const { opened } = showEnvelopes(accepted(showHands(before, 'rock')).match, envelopes);
      const hand = before.sealedThrow;
      expect(opened).toEqual({ ...sealed, hand, text: `${hand}:${SALT}` });
      expect(hashOf(opened!.text)).toBe(sealed!.hash);
    });
  });

  it('would give away a computer that changed its throw', () => {
    for (const sealedThrow of THROWS.filter((hand) => hand !== 'paper')) {
      const { match } = accepted(showHands({ ...opening, sealedThrow }, 'rock'));
      const { opened } = showEnvelopes(match, [first]);
      expect(opened!.hash).toBe(first.hash);
      expect(hashOf(opened!.text)).not.toBe(first.hash);
    }
  });

  it('looks different for the same throw under another salt', () => {
    const next = sealEnvelope(second, OTHER_SALT, false);
    const { sealed, opened } = showEnvelopes(second.match, [first, next]);
    expect([opened?.number, sealed?.number, second.sealedThrow]).toEqual([1, 2, opened?.hand]);
    expect(sealed!.hash).not.toBe(opened!.hash);
  });

  it('is the only one open after its throw, however many came before', () => {
    const later = { ...second, sealedThrow: 'scissors' } as const;
    const envelopes = [first, sealEnvelope(later, OTHER_SALT, false)];
    const { match } = accepted(showHands(later, 'rock'));
    expect(showEnvelopes(match, envelopes).opened).toMatchObject({
      number: 2,
      hand: 'scissors',
      text: `scissors:${OTHER_SALT}`,
    });
  });

  it('is not made up for a throw whose salt is lost', () => {
    expect(showEnvelopes(second.match, [sealEnvelope(second, SALT, true)])).toMatchObject({
      sealed: { number: 2, isResealed: true },
      opened: null,
    });
  });

  it('holds the next throw only at its own turn, and with its own salt', () => {
    expect(holdsNextThrow(first, opening)).toBe(true);
    expect(holdsNextThrow(first, second)).toBe(false);
    expect(holdsNextThrow({ ...first, salt: OTHER_SALT }, opening)).toBe(false);
  });
});
