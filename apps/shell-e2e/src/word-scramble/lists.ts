import {
  expectAccessible,
  expectNoScroll,
  expectNoSidewaysScroll,
  expectTouchTargets,
} from '../support/accessibility';
import { deleteDatabase } from '../support/browser';
import {
  button,
  commentary,
  expectScreen,
  expectTopTen,
  field,
  fill,
  heading,
  popUp,
  press,
  radio,
  result,
  stat,
} from '../support/screen';
import { setToday, turnDateTo } from '../support/time';
import { rack } from '../support/words';

const LISTS = '#/word-scramble/lists';

const group = (name: string) => cy.findByRole('group', { name });

function paste(text: string): void {
  field('Words').invoke('val', text).trigger('input');
}

function expectPieces(labels: string[]): void {
  cy.get('.piece button').should(($all) =>
    expect($all.toArray().map(({ ariaLabel }) => ariaLabel)).to.deep.equal(labels),
  );
}

function openFile(fileName: string, latin1: string): void {
  const contents = Cypress.Buffer.from(latin1, 'latin1');
  cy.findByLabelText('Word list file').selectFile({ contents, fileName }, { force: true });
}

function start(): void {
  fill('Initials', 'al');
  press('Start');
  field('Your answer').should('have.focus');
}

describe("Word Scramble with a teacher's list", () => {
  it('is pasted, previewed and shared, and a pupil plays it from the link', () => {
    cy.visit('#/word-scramble');
    cy.findByRole('link', { name: 'Own word lists' }).click();
    paste('Week 3\n1. ice cream - A cold treat\n2. aaa\n\n3. ICE CREAM');
    radio('Untimed').check();
    expectPieces([
      'Left out Week 3',
      'Word ice cream',
      'Clue A cold treat',
      'Word aaa',
      'Left out? ICE CREAM',
    ]);
    expectAccessible();
    press('Share');
    popUp('Are these right?').findByRole('button', { name: 'Accept suggestions' }).click();
    field('Link to the list').invoke('val').as('link', { type: 'static' });
    press('Close');
    expectAccessible();
    expectNoSidewaysScroll();
    expectTouchTargets();

    cy.clearLocalStorage();
    deleteDatabase();
    cy.get<string>('@link').then((link) => cy.visit(link));
    cy.reload();
    group('Word list').should('contain', 'Week 3');
    start();
    cy.findByText('A cold treat').should('be.visible');
    press('Hint');
    cy.reload();
    field('Your answer').should('have.value', 'I').type('ce cream{enter}');
    heading('No words left');
    press('Continue');
    result().should('contain', 'Week 3 (2 words), untimed').and('contain', '350 points');
    expectTopTen('Top ten', ['1 AL This game']);

    press('Watch replay');
    press('Pause');
    cy.findByRole('slider').invoke('val', 1).trigger('input');
    cy.contains('.commentary', 'A hint places I.');
    expectAccessible();
    expectNoScroll();
    press('Close');
    press('Play again');
    expectScreen('word-scramble/play');
    stat('This word').should('have.text', '400');
  });

  it('is dictated, and a misspelt word is learnt once it has been right on two days', () => {
    const answer = (text: string) => field('Your answer').type(`${text}{enter}`);
    const finish = () => {
      answer('believe');
      press('Continue');
    };
    const expectProgress = (text: string) => {
      press('New game');
      group('Word list').should('contain', text);
    };
    setToday();
    cy.viewport(360, 640);
    cy.visit(LISTS);
    paste('believe');
    radio('Dictation').check();
    press('Play');
    group('Word list');
    cy.findByRole('button', { name: /Daily/ }).should('not.exist');
    start();
    press('Look');
    cy.findByRole('img', { name: 'BELIEVE' }).should('be.visible');
    answer('beleive');
    commentary().should('contain', 'BEL__VE');
    cy.findByRole('img', { name: 'BELIEVE' }).should('not.exist');
    expectAccessible();
    expectNoScroll();
    finish();
    result().should('contain', 'After tries (beleive)');
    expectAccessible();

    press('Practise missed words');
    finish();
    result().should('contain', 'practice').and('contain', 'Right first time');
    expectProgress('Known: 0 · Learning: 1');
    expectAccessible();

    fill('Initials', 'cd');
    group('Word list').should('contain', 'A list of 1 word');
    fill('Initials', 'al');

    turnDateTo('2031-07-10');
    press('Practise missed words');
    finish();
    expectProgress('Known: 1 · Learning: 0');
  });

  it('fits the longest phrase and clue on every screen', () => {
    cy.visit(LISTS);
    paste(`the Mediterranean Sea isn't it: ${'a rather long clue '.repeat(8)}`);
    press('Accept suggestions');
    press('Play');
    start();
    expectNoScroll();
    cy.viewport(360, 640);
    expectAccessible();
  });

  it('is answered by its tiles in another alphabet', () => {
    cy.visit(LISTS);
    openFile('essay.docx', 'PK\x03\x04 word/document.xml');
    popUp('essay.docx could not be opened').should('contain', 'It is a Word document.');
    press('OK');

    openFile('Урок.txt', '\xd0\xba\xd0\xbe\xd1\x82');
    expectPieces(['Word кот']);
    press('Play');
    start();
    rack().should('not.equal', 'КОТ');
    for (const letter of 'КОТ') button(letter).click();
    press('Check');
    cy.findByText('КОТ is right: 150 points.');
  });

  it('says what is wrong with a link that was cut short, and still starts', () => {
    cy.visit('#/word-scramble?v=1&list=eJyrVkrLL8pNLFGyUipILMrJLy3S');
    cy.findByRole('alert').should('contain', 'This word list could not be opened. It is damaged');
    radio('Easy').check();
    start();
    commentary().should('contain', 'Type the word');
  });
});
