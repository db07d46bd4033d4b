import { parseWordList } from './word-list';

describe('a word list', () => {
  it('holds words between any white space, and ignores comments', () => {
    const text = '# Fruit\r\napple  pear\r\n\r\n\tplum # not a damson\n';
    expect(parseWordList(text, 'fruit.txt')).toEqual(['apple', 'pear', 'plum']);
  });

  it.each(['Pear', 'pear,', 'pêche'])('refuses %s, naming the file and the line', (word) => {
    expect(() => parseWordList(`apple\nplum ${word}`, 'fruit.txt')).toThrow(
      `fruit.txt, line 2: "${word}"`,
    );
  });

  it("takes a language's own accented letters, and no others", () => {
    expect(parseWordList('pêche', 'fruit.txt', 'éê')).toEqual(['pêche']);
    expect(() => parseWordList('piña', 'fruit.txt', 'éê')).toThrow('the letters a to z and éê.');
  });
});
