import './word-scramble/input';
import './word-scramble/lists';
import { timedWords } from '@parlour/word-scramble/driver';
import { dealWords, type WordList } from '@parlour/word-scramble/model';
import { tellBrowser } from './support/browser';
import { followsTheSharedRules } from './support/every-game';
import { keyDown, keyRepeats, keyUp } from './support/keyboard';
import {
  button,
  chooseFromHome,
  commentary,
  expectRefusal,
  expectScreen,
  field,
  fill,
  heading,
  popUp,
  press,
  radio,
  reply,
  result,
  stat,
  timer,
} from './support/screen';
import { holdTime } from './support/time';
import { answerWith, lettersOf, rack, withAnswers } from './support/words';

function start(initials: string, difficulty = 'Easy'): void {
  fill('Initials', initials);
  radio(difficulty).check();
  press('Start');
  field('Your answer').should('have.focus');
}

function startSeed(seed: number, difficulty?: string): void {
  cy.visit(`#/word-scramble?seed=${seed}`);
  start('a', difficulty);
}

describe('Word Scramble', () => {
  beforeEach(holdTime);

  it('goes from home to zero, and on to the words solved and missed', () => {
    chooseFromHome('Word Scramble');
    start('abc');
    timer('Time').should('have.text', '60');
    withAnswers((solved) => {
      answerWith(solved);
      withAnswers((missed) => {
        cy.tick(60_000);
        heading('Time is up').should('be.visible');
        cy.contains(`The word was ${missed.toUpperCase()}.`).should('be.visible');
        field('Your answer').should('be.disabled');
        press('Continue');
        result()
          .should('contain', 'ABC · Easy')
          .and('contain', `${solved.length * 25} points`);
        cy.findByRole('region', { name: 'Solved' }).should('contain', solved.toUpperCase());
        cy.findByRole('region', { name: 'Missed' }).should('contain', missed.toUpperCase());
      });
    });
    expectScreen('word-scramble/final');
  });

  it('demands initials and a difficulty, and remembers both', () => {
    cy.visit('#/word-scramble');
    radio('Easy').should('exist');
    cy.findByRole('radiogroup', { name: 'Difficulty' }).find(':checked').should('not.exist');
    expectRefusal('Initials', 'Enter your initials.');
    fill('Initials', 'a1');
    expectRefusal('Initials', '1 to 3 letters');
    fill('Initials', 'жé');
    press('Start');
    popUp('Not ready yet').should('contain', 'Choose a difficulty.');
    reply('OK');
    cy.findByRole('radiogroup', { name: 'Difficulty' }).should('have.attr', 'aria-invalid', 'true');

    start('жé', 'Medium');
    timer('Time').should('have.text', '45');
    cy.reload();
    press('New game');
    field('Initials').should('have.value', 'ЖÉ');
    radio('Medium').should('be.checked');
  });

  it('accepts another real word of the same letters', () => {
    cy.request<WordList>('words/medium.json')
      .its('body')
      .then((list) => {
        const opensOnAnagram = (seed: number): boolean =>
          dealWords({ mode: 'classic', difficulty: 'medium' }, list, seed).puzzles[0]!.accepted
            .length > 1;
        startSeed(Cypress._.range(100).find(opensOnAnagram)!, 'Medium');
      });
    withAnswers((answer, [anagram]) => {
      answerWith(anagram!);
      stat('Score').should('have.text', String(answer.length * 65));
    });
  });

  it('shuffles for free, and leaves the next Enter to check the answer', () => {
    startSeed(1);
    withAnswers((answer) => {
      field('Your answer').type(answer);
      rack().then((before) => {
        button('Shuffle').realClick();
        cy.findByRole('group', { name: 'Scrambled word' }).should(($rack) => {
          expect(lettersOf($rack)).not.to.equal(before);
          expect([...lettersOf($rack)]).to.have.members([...before]);
        });
      });
      cy.realPress('Enter');
      stat('Score').should('have.text', String(answer.length * 25));
    });
    timer('Time').should('have.text', '60');
  });

  it('changes the timer’s colour and shape near zero, and outlasts a held Enter at zero', () => {
    startSeed(1);
    timer('Time')
      .parent()
      .then(($dial) => {
        const [colour, shape] = [$dial.css('color'), $dial.css('border-radius')];
        cy.tick(59_000);
        timer('Time').should('have.text', '1');
        cy.wrap($dial).should('not.have.css', 'color', colour);
        cy.wrap($dial).should('not.have.css', 'border-radius', shape);
      });
    keyDown('Enter');
    commentary().should('contain', 'Type your answer first.');
    cy.tick(1000);
    heading('Time is up').should('exist');
    keyRepeats('Enter', 5);
    keyUp('Enter');
    timer('Time').should('have.text', '0');
    expectScreen('word-scramble/play');
  });

  it('says why a word list failed to load, and starts on a later try', () => {
    // The pauses between tries must pass.
    cy.clock().invoke('restore');
    // A list that an earlier test left in the cache would never reach the stubs.
    tellBrowser('Network.clearBrowserCache');
    // The words are sent for as soon as they are chosen, so the server fails from the start.
    let fault: object | null = { statusCode: 503 };
    cy.intercept('**/words/easy.json', (request) => {
      if (fault) request.reply(fault);
    });
    cy.visit('#/word-scramble');
    fill('Initials', 'a');
    radio('Easy').check();
    for (const [next, cause] of [
      [{ body: '{"words":[' }, 'the server answered 503'],
      [null, 'The word list is damaged.'],
    ] as const) {
      press('Start');
      popUp('The game could not start')
        .should('contain', cause)
        .then(() => (fault = next));
      reply('OK');
    }
    press('Start');
    field('Your answer').should('have.focus');
    rack().should('have.length.within', 4, 5);
  });

  followsTheSharedRules(timedWords);
});
