import { result } from './backup.fixture';
import { csvLine } from './csv';

const WORDS = { options: 'Easy', summary: '12 points', details: '', owner: 'Zoë B' };

describe('a line of scores', () => {
  it('gives figures as figures, and the time in UTC', () => {
    expect(csvLine(result('a'), WORDS)).toBe(
      '"darts","Easy","Zoë",win,12,"12 points",1.5,7,random,1970-01-01T00:00:02.000Z,"Zoë B",,"",""\r\n',
    );
  });

  it.each([
    ['=1+1', `"'=1+1"`],
    ['+44', `"'+44"`],
    ['-x', `"'-x"`],
    ['@home', `"'@home"`],
    ['007', `"'007"`],
    ['1/2', `"'1/2"`],
    ['March 3', `"'March 3"`],
    ['sept-9', `"'sept-9"`],
    ['Marta2', '"Marta2"'],
    ['Jane 2', '"Jane 2"'],
    ['TRUE', `"'TRUE"`],
    ['a;=1+1', `"a;'=1+1"`],
    ['Ann, "Ace"', '"Ann, ""Ace"""'],
    ['Mary-Jo 2', '"Mary-Jo 2"'],
    ['李', '"李"'],
  ])('keeps the name %s as text', (player, cell) => {
    expect(csvLine({ ...result('a'), player }, WORDS)).toContain(`"Easy",${cell},win`);
    expect(csvLine(result('a'), { ...WORDS, owner: player })).toContain(`Z,${cell},`);
  });

  it('lets no other text from a backup become a formula', () => {
    expect(csvLine(result('a'), { ...WORDS, options: '=A1' })).toContain(`"'=A1"`);
  });
});
