import { WordDatabaseError } from '@parlour/word-scramble/model';
import { WordDao } from './word-dao';

const easy = { words: [['stop', 'pots']], blocked: ['pst'] };
const hard = { words: [['elephant']], blocked: [] };

const fetch = jest.fn();
let words: WordDao;

async function answer(body: string, status = 200) {
  return { ok: status === 200, status, json: async () => JSON.parse(body) };
}

beforeEach(() => {
  Object.assign(globalThis, { fetch: fetch.mockReset() });
  words = new WordDao();
});

describe('the word database', () => {
  it('fetches each difficulty once, from an address relative to the app', async () => {
    fetch.mockReturnValueOnce(answer(JSON.stringify(easy)));
    fetch.mockReturnValueOnce(answer(JSON.stringify(hard)));

    expect(await words.load('easy')).toEqual(easy);
    expect(await words.load('hard')).toEqual(hard);
    expect(await words.load('easy')).toEqual(easy);
    expect(fetch.mock.calls).toEqual([['words/easy.json'], ['words/hard.json']]);
  });

  it.each([
    ['no connection', () => Promise.reject(new TypeError('Failed')), 'Check the connection'],
    ['a missing file', () => answer('Not found', 404), 'the server answered 404'],
    ['a web page in its place', () => answer('<!doctype html>'), 'damaged'],
    ['a file cut short', () => answer('{"words":[["st'), 'damaged'],
    ['a list with no words', () => answer('{"words":[],"blocked":[]}'), 'damaged'],
    ['a list with no blocked strings', () => answer('{"words":[["stop"]]}'), 'damaged'],
  ])('fails by name on %s, and tries afresh the next time', async (_, failure, cause) => {
    fetch.mockImplementationOnce(failure).mockReturnValueOnce(answer(JSON.stringify(easy)));
    const loading = words.load('easy');

    await expect(loading).rejects.toThrow(WordDatabaseError);
    await expect(loading).rejects.toMatchObject({
      name: 'WordDatabaseError',
      message: expect.stringContaining(cause),
    });
    expect(await words.load('easy')).toEqual(easy);
  });
});
