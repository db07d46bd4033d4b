/** No order of a word's letters was found that may be shown. */
export class UnscramblableWordError extends Error {
  override readonly name = 'UnscramblableWordError';

  constructor(readonly word: string) {
    super(`The word "${word}" cannot be scrambled.`);
  }
}
