import { WordDatabaseError } from './word-database-error';

describe('a failure of the word database', () => {
  it('is an error with its own name, which keeps its cause', () => {
    const cause = new TypeError('Failed to fetch');
    const error = new WordDatabaseError('No words.', { cause });
    expect(String(error)).toBe('WordDatabaseError: No words.');
    expect(error.cause).toBe(cause);
  });
});
