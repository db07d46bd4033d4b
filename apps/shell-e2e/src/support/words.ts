import type { DifficultyId, WordList } from '@parlour/word-scramble/model';
import { commentary, field, textsOf } from './screen';

const lists = new Map<DifficultyId, WordList>();

const sorted = (word: string): string => [...word.toLowerCase()].sort().join('');

/** The word list that the arcade serves. */
export function wordList(difficulty: DifficultyId): Cypress.Chainable<WordList> {
  const known = lists.get(difficulty);
  if (known) return cy.wrap(known, { log: false });
  return cy.request<WordList>(`words/${difficulty}.json`).then(({ body }) => {
    lists.set(difficulty, body);
    return body;
  });
}

/** The letters on the rack, as they are shown. */
export function rack(): Cypress.Chainable<string> {
  return cy.findByRole('group', { name: 'Scrambled word' }).then(lettersOf);
}

export function lettersOf($rack: JQuery): string {
  return textsOf($rack.children()).join('');
}

/** The word that some letters make, followed by its accepted anagrams. */
export function answerTo(
  difficulty: DifficultyId,
  letters: string,
): Cypress.Chainable<WordList['words'][number]> {
  return wordList(difficulty).then(({ words }) =>
    words.find(([word]) => sorted(word) === sorted(letters))!,
  );
}

/** Looks up the letters on the rack, and hands over the answer and its accepted anagrams. */
export function withAnswers(
  difficulty: DifficultyId,
  use: (answer: string, anagrams: string[]) => void,
): void {
  rack().then((letters) => {
    answerTo(difficulty, letters).then(([answer, ...anagrams]) => use(answer, anagrams));
  });
}

/** Types a word, presses Enter, and expects it to be right. */
export function answerWith(word: string): void {
  field('Your answer').type(`${word}{enter}`);
  commentary().should('contain', `${word.trim().toUpperCase()} is right`);
}

/** Answers some easy words. */
export function solve(count: number): void {
  Cypress._.times(count, () => withAnswers('easy', answerWith));
}
