import { createDice } from '@parlour/shared/rules';
import { describe as inWords, weigh } from './budgets';

/** A file that gzip cannot shrink, of as many kilobytes as its name says, or else an empty one. */
function read(name: string): Uint8Array {
  const roll = createDice(1);
  const kilobytes = name === 'fonts/text.woff2' ? 55 : Number(/^\d+/.exec(name) ?? 0);
  return Uint8Array.from({ length: kilobytes * 1000 }, () => roll(256));
}

const verdicts = (scripts: string[], game: string[]) =>
  weigh(read, scripts, { chess: game }).map((weight) => inWords(weight).replace(/:.*kB/, ''));

describe('the budgets', () => {
  it('count the code, then the fonts too, then a game too', () => {
    expect(
      weigh(read, ['100.js'], { chess: ['30.js', '40.js'] }).map(({ kilobytes }) =>
        Math.floor(kilobytes),
      ),
    ).toEqual([100, 155, 225]);
  });

  it('say which screens are too heavy', () => {
    expect(verdicts(['124.js'], ['65.js'])).toEqual([
      'First screen, within its budget of 140',
      'First screen with fonts and pictures, OVER its budget of 175',
      'Board of chess, within its budget of 250',
    ]);
    expect(verdicts(['141.js'], ['60.js']).join()).not.toContain('within');
  });
});
