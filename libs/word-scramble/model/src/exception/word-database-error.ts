/** The word database could not be reached, or does not hold a word list. */
export class WordDatabaseError extends Error {
  override readonly name = 'WordDatabaseError';
}
