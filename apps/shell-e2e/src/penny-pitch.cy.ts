import './penny-pitch/aim';
import './penny-pitch/fairground';
import './penny-pitch/input';
import { pennyPitch } from '@parlour/penny-pitch/driver';
import { followsTheSharedRules } from './support/every-game';
import { keyDown, keyRepeats, keyUp } from './support/keyboard';
import { toss } from './support/penny-pitch';
import {
  button,
  chooseFromHome,
  commentary,
  expectScreen,
  expectTopTen,
  field,
  fill,
  popUp,
  press,
  radio,
  reply,
  result,
  stat,
  textsOf,
} from './support/screen';
import { holdTime } from './support/time';

const FRESH_BOARD = '11111 12221 12321 12221 11111';

function startSeed(seed: number): void {
  cy.visit(`#/penny-pitch?seed=${seed}`);
  press('Start');
}

function expectGame(board: string, total: number, left: number): void {
  stat('Tosses left').should('have.text', String(left));
  stat('Total').should('have.text', String(total));
  cy.findByRole('table', { name: 'Board' })
    .find('tr')
    .should(($rows) => {
      const rows = $rows.toArray().map((row) => textsOf(row.querySelectorAll('.face')).join(''));
      expect(rows.join(' ')).to.equal(board);
    });
}

describe('Penny Pitch', () => {
  beforeEach(holdTime);

  it('goes from home through twenty tosses to the final screen', () => {
    chooseFromHome('Penny Pitch');
    press('Start');
    expectGame(FRESH_BOARD, 0, 20);
    toss(19);
    stat('Tosses left').should('have.text', '1');
    cy.findByRole('alertdialog').should('not.exist');
    press('Toss');
    popUp('Game Over').should('be.visible');
    stat('Total')
      .invoke('text')
      .then((total) => {
        popUp('Game Over').should('contain', `Your total is ${total}`);
        reply('Continue');
        result().should('contain', 'Guest').and('contain', `${total} points`);
        cy.findByRole('row', { current: true }).should('contain', `${total} points`);
      });
    expectScreen('penny-pitch/final');
  });

  it('scores a fresh square, and spends a toss on one that is taken', () => {
    startSeed(7);
    press('Toss');
    expectGame('11111 12221 12P21 12221 11111', 3, 19);
    press('Toss');
    expectGame('11111 1222P 12P21 12221 11111', 4, 18);
    press('Toss');
    expectGame('11111 1222P 12P21 12221 11111', 4, 17);
    commentary().should('contain', 'Row 3, column 3 already has a penny');
  });

  it('records a game whose box is closed for a fresh board, but not one that is reset', () => {
    startSeed(1);
    toss(5);
    stat('Total').should('have.text', '10');
    press('Reset');
    popUp('Reset?').should('contain', 'This game will be gone');
    reply('Keep playing');
    stat('Total').should('have.text', '10');
    press('Reset');
    reply('Reset');
    expectGame(FRESH_BOARD, 0, 20);

    toss(20);
    popUp('Game Over').should('contain', 'Your total is 21');
    reply('Close');
    expectGame(FRESH_BOARD, 0, 20);

    toss(20);
    popUp('Game Over').should('exist');
    cy.realPress('Escape');
    expectGame(FRESH_BOARD, 0, 20);

    toss(20);
    reply('Continue');
    expectTopTen('Top ten with a fixed seed', ['1 Guest', '2 Guest', '3 Guest This game']);
  });

  it('keeps the result on screen when Enter is held through the last toss', () => {
    startSeed(1);
    button('Toss').focus();
    keyDown('Enter');
    keyRepeats('Enter', 19);
    popUp('Game Over').should('exist');
    keyRepeats('Enter', 10);
    keyUp('Enter');
    popUp('Game Over').should('be.visible').and('contain', 'Your total is 21');
    expectScreen('penny-pitch/play');
  });

  it('refuses a name that is too long, and remembers one that is not', () => {
    cy.visit('#/penny-pitch');
    press('Add player');
    fill('Name', `${'x'.repeat(25)}{enter}`);
    field('Name').should('have.attr', 'aria-invalid', 'true').and('have.focus');
    cy.findByRole('dialog').should('contain', 'at most 24 characters');
    fill('Name', 'Ann{enter}');
    press('Start');
    expectScreen('penny-pitch/play');
    cy.reload();
    press('New game');
    radio('Ann').should('be.checked');
  });

  followsTheSharedRules(pennyPitch);
});
