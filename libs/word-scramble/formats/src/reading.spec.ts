import { accepted, forAll } from '@parlour/shared/testing';
import { readSharedList, writeSharedList, type ListEntry } from '@parlour/word-scramble/model';
import fc from 'fast-check';
import { outlineOf, textOf } from '.';
import { questionsIn, read, shown } from './read.fixture';

/** The words as they are suggested, of which those that are not asked about must be a part. */
function wordsOf(text: string) {
  const { words, sure } = read(text);
  expect(words.map(([word]) => word)).toEqual(expect.arrayContaining(sure.map(([word]) => word)));
  return shown(words);
}

const titleOf = (text: string) => accepted(outlineOf(text)).title;

const madeUp = (count: number) =>
  Array.from({ length: count }, (_, index) => `word${index}x${'y'.repeat(index % 20)}`);

describe('words as people type them', () => {
  it.each([
    ['lines', 'crab\nice cream\ngull'],
    [
      'Windows lines, blank ones and stray spaces',
      '\ufeff crab \r\n\r\n\r\nice\u00a0 cream\r\ngull\r\n',
    ],
    ['a block of Markdown', '```text\ncrab\nice cream\ngull\n```'],
    ['old Mac lines', 'crab\rice cream\rgull'],
    ['commas', 'crab, ice cream,gull.'],
    ['commas over several lines', 'crab, ice cream,\ngull'],
    ['semicolons', 'crab; ice cream; gull;'],
    ['a sentence', 'crab, ice cream, and gull'],
    ['slashes and dots', 'crab / ice cream • gull'],
    ['columns of spaces', 'crab    ice cream   gull'],
    ['a worksheet', 'Name: ______\nDate ______\n1. crab\n2. ice cream\n3. gull'],
    ['tabs', 'crab\tice cream\tgull'],
    ['mixed separators', 'crab; ice cream, gull'],
    ['Chinese and Arabic commas', 'crab、ice cream، gull'],
    ['numbers', '1. crab\n2) ice cream\n(3) gull'],
    ['numbers without spaces', '1.crab\n2 - ice cream\n#3 gull'],
    ['bare numbers', '1 crab\n2 ice cream\n3 gull'],
    ["Word's numbers", '1.\tcrab\n2.\tice cream\n3.\tgull'],
    ['numbers along a line', '1. crab 2. ice cream 3. gull'],
    ['numbers and commas', '1. crab, 2. ice cream, 3. gull'],
    ['letters', 'a. crab\nb. ice cream\nc) gull'],
    ['Roman numerals', 'i. crab\nii. ice cream\niii. gull'],
    ['bullets', '• crab\n- ice cream\n* [ ] gull'],
    ["Word's bullets", '\uf0b7\tcrab\no\tice cream\n·\tgull'],
    ['indents', 'crab\n\tice cream\n    gull'],
    ['quotes', '"crab", “ice cream”, \'gull\''],
    ['a title', 'Week 3 spellings\ncrab\nice cream\ngull'],
    ['a title on the same line', 'Spelling words: crab, ice cream, gull'],
    ['a title over numbers', 'Seaside\n1. crab\n2. ice cream\n3. gull'],
    ['a title set apart', 'At the seaside\n\ncrab\nice cream\ngull'],
    ['sections', 'Easy:\ncrab\n\n# Harder\nice cream\nWeek 2\ngull'],
    ['a worksheet with blanks', '1. crab ______\n2. ice cream.......\n3. gull_____'],
    ['numbers and hyphens', '1-crab\n2-ice cream\n3-gull'],
    ['numbers in two parts', '1.1 crab\n1.2 ice cream\n1.3 gull'],
    ['Chinese numbers and Japanese bullets', '一、crab\n二、ice cream\n・gull'],
    ['a French title', 'Mots de la semaine\ncrab\nice cream\nSemaine 2\ngull'],
    ['a German title', 'Unsere Lernwörter\ncrab\nice cream\ngull'],
    ['sections with topics', 'Week 3: the sea\ncrab\nWeek 4 - food\nice cream\nBonus words\ngull'],
    ['weeks side by side', 'Week 1,Week 2\ncrab,ice cream\ngull'],
    ['a column of weeks', 'Week 1,crab\nWeek 1,ice cream\nWeek 2,gull'],
    ['a header', 'Words\ncrab\nice cream\ngull'],
    ['a header and an index', 'No.,Animal\n1,crab\n2,ice cream\n3,gull'],
    ['a column of figures', 'word,level\ncrab,1\nice cream,2\ngull,2\nTotal,5'],
  ])('are read from %s', (_form, text) => {
    expect(wordsOf(text)).toEqual(['crab', 'ice cream', 'gull']);
  });

  it.each([
    ['7 wonders', '3D printer', 'crab', 'A. Lincoln', 'gull'],
    ['crab', 'word', 'clue', 'total'],
    ['mother-in-law', "o'clock", 'U.S.A.', '¿Cómo estás?', 'R2-D2'],
    ['New Year', 'hint', 'set up'],
  ])('keep what only looks like a marker, a heading or a separator: %s', (...words) => {
    expect(read(words.join('\n')).pieces.map(({ text }) => text)).toEqual(words);
  });

  it('may stand for two, as in a spelling list', () => {
    expect(wordsOf('actual(ly)\nbusy/business\nAC/DC\nkm/h').join()).toBe(
      'actual,actually,busy,business,AC/DC,km/h',
    );
  });

  it('lose nothing to a quote that is left open', () => {
    expect(wordsOf('"crab\ngull\npier')).toEqual(['"crab', 'gull', 'pier']);
  });

  it('take their name from a title', () => {
    expect(titleOf('# Week 3:\ncrab\ngull')).toBe('Week 3');
    expect(titleOf('Word\ncrab\ngull')).toBeNull();
  });
});

describe('clues', () => {
  it.each([
    ['dashes', 'crab - It nips, hard\nsea-dog – An old sailor\ngull'],
    ['colons', '1. crab: It nips, hard\n2. sea-dog: An old sailor\n3. gull:'],
    ['a mixture', 'crab = It nips, hard\nsea-dog\tAn old sailor\ngull'],
    ['bold words with notes', '**crab** - It nips, hard\nsea-dog (n.) -An old sailor\n**gull**'],
    ['flash cards', 'Front\tBack\ncrab\tIt nips, hard\nsea-dog\tAn old sailor\ngull'],
    ['brackets', 'crab (It nips, hard)\nsea-dog (An old sailor)\ngull'],
    ['wide brackets', 'crab（It nips, hard）\nsea-dog（An old sailor）\ngull'],
    ['parts of speech', 'crab (n.) It nips, hard\nsea-dog n. An old sailor\ngull'],
    ['a third column', 'crab\tnoun\tIt nips, hard\nsea-dog\tnoun\tAn old sailor\ngull'],
    ['named languages', 'Deutsch;Englisch\ncrab;It nips, hard\nsea-dog;An old sailor\ngull'],
    ['Anki', '#separator:tab\n#html:false\ncrab\tIt nips, hard\nsea-dog\tAn old sailor\ngull'],
    ['unquoted commas', 'crab, It nips, hard\nsea-dog, An old sailor\ngull'],
    ['cells from a spreadsheet', 'crab\tIt nips, hard\nsea-dog\tAn old sailor\ngull\t'],
    ['CSV', 'Word,Clue\ncrab,"It nips, hard"\nsea-dog,An old sailor\ngull,'],
    [
      'a cell of two lines',
      'word,hint\n"crab","It nips,\r\nhard"\n"sea-dog","An old sailor"\n"gull",""',
    ],
    ['a sep= line', 'sep=;\nWort;Hinweis\ncrab;It nips, hard\nsea-dog;An old sailor\ngull;'],
    ['an index', ',word,clue\n0,crab,"It nips, hard"\n1,sea-dog,An old sailor\n2,gull,'],
    ['an index and no header', '1;crab;It nips, hard\n2;sea-dog;An old sailor\n3;gull'],
    [
      'columns in any order, under titles',
      'Class 4;;;\nMrs Li;;;\n;;;\nSet;Definition;Spelling word;Note\nA;It nips, hard;crab;x\nB;An old sailor;sea-dog;\n;;;\nB;;gull;y',
    ],
    [
      'a repeated header',
      'Word\tClue\ncrab\tIt nips, hard\nWord\tClue\nsea-dog\tAn old sailor\ngull',
    ],
    [
      'Markdown',
      '| Word | Clue |\n|---|---|\n| crab | It nips, hard |\n| sea-dog | An old sailor |\n| gull | |',
    ],
  ])('are read from %s', (_form, text) => {
    expect(wordsOf(text)).toEqual(['crab=It nips, hard', 'sea-dog=An old sailor', 'gull']);
  });

  it.each([
    'crab\nIt nips your toes\ngull\nIt flies, and steals your chips',
    '•\tcrab\no\tIt nips your toes\n•\tgull\no\tIt flies, and steals your chips',
  ])('may stand under their words: %j', (text) => {
    expect(wordsOf(text)).toEqual([
      'crab=It nips your toes',
      'gull=It flies, and steals your chips',
    ]);
  });

  it('may follow a space, in another script', () => {
    expect(wordsOf('1. apple 苹果\n2. ice cream 冰淇淋')).toEqual([
      'apple=苹果',
      'ice cream=冰淇淋',
    ]);
    expect(wordsOf('apple - 苹果\ncat - кот')).toEqual(['apple=苹果', 'cat=кот']);
  });

  it('may share a line', () => {
    expect(wordsOf('crab: nips; gull: flies')).toEqual(['crab=nips', 'gull=flies']);
  });

  it('keep their quotes, and their markup as text', () => {
    expect(wordsOf('word,clue\ncrab,"Says ""<b>snap</b>"""')).toEqual(['crab=Says "<b>snap</b>"']);
  });

  it('are cut short after a question, if they are too long', () => {
    const { words, sure, pieces } = read(`crab - ${'very '.repeat(40)}`);
    expect([words, sure]).toEqual([[['crab', `${'very '.repeat(28).trim()}…`]], [['crab']]]);
    expect(pieces[1]?.question).toBe('This clue will be cut to 140 characters.');
  });
});

describe('a grid of words', () => {
  it.each([
    'answer, build, caught\ncircle, decide, early',
    'word, work, world\nworth, worse, worm',
    'circle, decide, early\nanswer, question, sentence',
    'Week 1: cat, dog\nWeek 2: red, tan',
  ])('has no header and no clues: %j', (text) => {
    expect(shown(read(text).sure)).toEqual(text.replace(/Week .: /g, '').split(/, |\n/));
  });

  it.each(['word,topic,level', 'Word,Kind,Band'])('may have the header %j', (top) => {
    expect(shown(read(`${top}\ncrab,sea,easy\ngull,sky,hard`).sure)).toEqual(['crab', 'gull']);
  });
});

describe('what cannot be played', () => {
  it('is asked about, with its line and the reason', () => {
    const text = `Word,Clue\ncrab,"Two\nlines"\n\nCRAB,Again\naaa\n${'ab'.repeat(16)}\ncafÃ©\n<b>x</b>\non\nno`;
    const asked = read(text).pieces.filter(({ question }) => question);
    expect(asked.map(({ line, text, question }) => `${line} ${text}: ${question}`)).toEqual([
      '5 CRAB: It is on the list already.',
      '5 Again: This clue has no word that can be played.',

      `7 ${'ab'.repeat(16)}: It is longer than 30 characters.`,
      '8 cafÃ©: Its letters were garbled by a wrong encoding.',
      '9 <b>x</b>: "<" is not a letter, a digit or punctuation.',
    ]);
  });

  it.each([
    ['a', 'I', 'on', 'no', 'the'],
    ['¿qué?', '¿por qué?', '¿Cómo estás?', 'hola', '¡olé!', 'adiós'],
  ])('does not include %s or %s', (...words) => {
    const reading = read(words.join('\n'));
    expect([shown(reading.sure), questionsIn(reading)]).toEqual([words, []]);
  });

  it('gives no word the clue of an empty cell', () => {
    const reading = read('Word,Clue\ncrab,It nips\n,No word');
    expect([shown(reading.words), questionsIn(reading)]).toEqual([['crab=It nips'], ['No word']]);
  });

  it.each(['', '<b>\n1066', 'Word,Clue'])('may be all of %j', (text) => {
    expect(read(text).problem).toBe('It has no word that can be played.');
  });
});

describe('the limits', () => {
  it('allow 2,000 words, with any duplicates, and no more', () => {
    expect(read([...madeUp(2000), ...madeUp(5)].join('\n')).problem).toBeNull();
    expect(read(madeUp(2001).join('\n')).problem).toBe(
      'It has 2,001 words, and the limit is 2,000.',
    );
  });

  it('turn away far longer text unread', () => {
    expect(
      read('ab, ab, ab, ab, ab\n'.repeat(2000).replace(/ab/g, (_, at) => `w${at}x`)).problem,
    ).toBe('It has 10,000 words, and the limit is 2,000.');
    expect(outlineOf('ab,'.repeat(50_000))).toMatchObject({
      reason: 'It has 50,000 words in one line, and the limit is 2,000 words.',
    });
    expect(outlineOf('ab\n'.repeat(50_000))).toMatchObject({
      reason: 'It has 50,000 lines, and the limit is 2,000 words.',
    });
  });

  it.each([
    [' (a', 5999],
    [',"a', 5999],
    ['a: b; ', 2999],
    ['"', 2 ** 20 - 1],
    ['*', 2 ** 20 - 1],
  ])('hold for the longest line of %j that is read', (scrap, times) => {
    expect(
      read(`a${scrap.repeat(times)}`).words.filter(([word]) => word !== 'a').length,
    ).toBeLessThan(2);
    expect(outlineOf(`a${scrap.repeat(times + 2)}`).ok).toBe(false);
  });

  it('turn away a book', () => {
    expect(outlineOf(`${'ab '.repeat(30)}\n`.repeat(4000))).toMatchObject({
      reason: 'It has 120,000 words, and the limit is 2,000.',
    });
  });

  it('turn away a table of very many cells', () => {
    expect(outlineOf(`${'a,'.repeat(100)}\n`.repeat(300))).toMatchObject({
      reason: 'It has 30,000 cells, and the limit is 20,000.',
    });
  });

  it('count 1 MB in bytes', () => {
    expect(outlineOf('é'.repeat(2 ** 19 + 1))).toMatchObject({
      reason: 'It is over the limit of 1 MB.',
    });
  });
});

describe('any text', () => {
  const scraps = fc.oneof(
    fc.constantFrom('crab', 'Word', 'clue', '1.', '"', ',', ';', '\t', '\n', ' - ', ':', ' ', '’'),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );

  it('has every word of it in some piece', () => {
    const glue = fc.constantFrom(
      ', ',
      ';',
      '\t',
      '\n',
      '\n\n',
      ' - ',
      ': ',
      ' ',
      '. ',
      '\n1. ',
      '\n• ',
      ' (',
      ') ',
      '   ',
    );
    forAll(fc.array(fc.tuple(fc.constantFrom('qx', 'Qx'), glue), { maxLength: 20 }), (parts) => {
      const words = parts.map(
        ([start], index) => `${start}${'abcdefghijklmnopqrst'.charAt(index)}z`,
      );
      const { pieces } = read(words.map((word, index) => word + parts[index]![1]).join(''));
      const kept = pieces.map(({ text }) => text).join();
      expect(words.filter((word) => !kept.includes(word))).toEqual([]);
    });
  });

  it('gives a list that can be shared, or a problem', () => {
    forAll(fc.array(scraps, { maxLength: 30 }), (pieces) => {
      const { words, problem } = read(pieces.join(''));
      const list = writeSharedList({ name: 'Any', mode: 'classic', words });
      expect(readSharedList(list).ok).toBe(problem === null);
    });
  });
});

describe('a list opened for editing', () => {
  it('is written as a person would type it', () => {
    expect(textOf([['crab', 'It nips'], ['gull']])).toBe('crab - It nips\ngull');
  });

  it.each<ListEntry[]>([
    [['word'], ['work']],
    [['yes, please', 'Say "this"'], ['crab']],
    [['fish and chips']],
    [['Week 2'], ['and/or', 'Either'], ['Test on Friday'], ['- so.']],
    [['crab'], ['fish and chips'], ['gull'], ['bucket and spade']],
  ])('reads back the same, even with %j in it', (...words) => {
    const reading = read(textOf(words));
    expect([reading.sure, questionsIn(reading)]).toEqual([words, []]);
  });
});
