import { accept, refuse, type Dice, type Message, type Verdict } from '@parlour/shared/rules';

/** No vowels, and no two that look alike, as 0 and O, 5 and S, or 8 and B do. */
const ALPHABET = 'BCDFHJKMNPRSTVWX2679';
const LENGTH = 6;

/** What can still be read as rude without its vowels, in English, French or Spanish. */
const RUDE =
  /FC?K|SHT|[CK]NT|KKK|WTF|[DC]C?K|TWT|WNK|SX|XXX|PRN|BTCH|STF|DMN|CRP|PSS|NTM|[FH]DP|69|666/;

const CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

/** A room's code, which is easy to read out and to type. */
export function drawCode(roll: Dice): string {
  const code = Array.from({ length: LENGTH }, () => ALPHABET.charAt(roll(ALPHABET.length))).join(
    '',
  );
  return RUDE.test(code) ? drawCode(roll) : code;
}

/** A code as it was typed, in either case and with any spaces or dashes. */
export function parseCode(text: string): Verdict<string, Message<'unknown-code'>> {
  const code = text.normalize('NFKC').toUpperCase().replace(/[\s-]/g, '');
  return CODE.test(code) ? accept(code) : refuse({ kind: 'unknown-code' });
}
