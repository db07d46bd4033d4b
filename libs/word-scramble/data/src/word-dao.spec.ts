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
  jest.useFakeTimers();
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

  it('shares a fetch that is still under way', async () => {
    fetch.mockReturnValueOnce(answer(JSON.stringify(easy)));

    expect(await Promise.all([words.load('easy'), words.load('easy')])).toEqual([easy, easy]);
    expect(fetch).toHaveBeenCalledTimes(1);
  });

  it.each([
    ['no connection', () => Promise.reject(new TypeError('Failed')), 'Check the connection'],
    ['a silent server', () => new Promise(() => undefined), 'Check the connection'],
    ['a missing file', () => answer('Not found', 404), 'the server answered 404'],
    ['a web page in its place', () => answer('<!doctype html>'), 'damaged'],
    ['a file cut short', () => answer('{"words":[["st'), 'damaged'],
    ['a list with no words', () => answer('{"words":[],"blocked":[]}'), 'damaged'],
    ['a list with no blocked strings', () => answer('{"words":[["stop"]]}'), 'damaged'],
  ])(
    'tries thrice on %s, fails by name, and starts afresh next time',
    async (_, failure, cause) => {
      fetch.mockImplementation(failure);
      const loading = words.load('easy').catch((error: unknown) => error);
      await jest.runAllTimersAsync();

      expect(await loading).toBeInstanceOf(WordDatabaseError);
      expect(await loading).toMatchObject({
        name: 'WordDatabaseError',
        message: expect.stringContaining(cause),
      });
      expect(fetch).toHaveBeenCalledTimes(3);
      fetch.mockReturnValue(answer(JSON.stringify(easy)));
      expect(await words.load('easy')).toEqual(easy);
    },
  );

  it('gets past a failure that does not last', async () => {
    fetch.mockReturnValueOnce(answer('', 503)).mockReturnValueOnce(answer(JSON.stringify(easy)));
    const loading = words.load('easy');
    await jest.runAllTimersAsync();
    expect(await loading).toEqual(easy);
  });
});
