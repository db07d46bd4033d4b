import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parlour } from '../parlour.fixture';

const folder = mkdtempSync(join(tmpdir(), 'parlour-words-'));

afterAll(() => rmSync(folder, { recursive: true }));

function words(content: string, ...flags: string[]) {
  const file = join(folder, 'my_list.txt');
  writeFileSync(file, content);
  return parlour(['words', file, ...flags]);
}

const LIST = 'Week 3\ncrab - It nips\ngull\ngo\nTest on Friday';

describe('parlour words', () => {
  it('prints the sure words, the questions and what is left out as one line of JSON', async () => {
    const { out, code } = await words(LIST, '--json');
    expect([out.trimEnd().includes('\n'), code]).toEqual([false, 0]);
    expect(JSON.parse(out)).toEqual({
      name: 'Week 3',
      words: [
        { word: 'crab', clue: 'It nips' },
        { word: 'gull', clue: null },
        { word: 'go', clue: null },
      ],
      unsure: [{ text: 'Test on Friday', line: 5, reason: 'It looks like a heading or a note.' }],
      leftOut: [{ text: 'Week 3', line: 1, reason: 'It is a title or a header.' }],
    });
  });

  it('prints a table, under the name of the file if the text has no title', async () => {
    expect((await words('crab - It nips\nTest on Friday')).out.split('\n')).toEqual([
      'my list: 1 sure word, 1 question',
      'Line  Read as    Text            Question',
      '   1  Word       crab',
      '   1  Clue       It nips',
      '   2  Left out?  Test on Friday  It looks like a heading or a note.',
      '',
    ]);
  });

  it('reads a list that Parlour saved', async () => {
    const file =
      '{"format":"parlour-word-list","version":1,"name":"Sea","mode":"classic","words":[["crab"]]}';
    expect((await words(file)).out).toBe('Sea: 1 sure word, 0 questions\nWord  Clue\ncrab\n');
  });

  it.each([
    ['%PDF-1.7', 'It is a PDF.'],
    ['Week 3', 'It has no word that can be played.'],
    ['a'.repeat(2 ** 20 + 1), 'It is over the limit of 1 MB.'],
  ])('fails with the cause (%#)', async (content, reason) => {
    expect(await words(content, '--json')).toEqual({
      out: '',
      errors: expect.stringContaining(reason),
      code: 1,
    });
  });
});
