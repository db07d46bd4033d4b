import './monkey-banana/endless';
import './monkey-banana/input';
import './monkey-banana/journey';
import { timedMonkey } from '@parlour/monkey-banana/driver';
import { expectNoScroll, expectUsable } from './support/accessibility';
import { tellBrowser } from './support/browser';
import { followsTheSharedRules } from './support/every-game';
import { clearing, eat, runOutOfTime, STEP } from './support/monkey-banana';
import {
  button,
  chooseFromHome,
  expectScreen,
  heading,
  moveOn,
  popUp,
  press,
  reply,
  result,
  stat,
  timer,
} from './support/screen';
import { holdTime } from './support/time';

/** Under this seed the monkey starts at row 2, column 4, and the banana at row 11, column 5. */
const SEED = 6;

function expectAt(piece: 'Monkey' | 'Banana', row: number, column: number): void {
  clearing()
    .should('have.attr', 'aria-label')
    .and('contain', `${piece} at row ${row}, column ${column}.`);
}

function startSeed(): void {
  cy.visit(`#/monkey-banana?seed=${SEED}`);
  press('Start');
  press('Play');
}

function tap(key: Parameters<typeof cy.realPress>[0]): void {
  cy.realPress(key);
  cy.tick(STEP);
}

describe('Monkey Banana', () => {
  beforeEach(holdTime);

  it('goes from home to a loss, with clocks that wait for "Play"', () => {
    chooseFromHome('Monkey Banana');
    press('Start');
    timer('Time').should('have.text', '30');
    cy.tick(60_000);
    press('Play');
    eat(1);
    timer('Banana').should('have.text', '5');
    runOutOfTime();
    heading('Time is up').should('be.visible');
    timer('Time').should('have.text', '0');
    moveOn();
    expectScreen('monkey-banana/final');
    result().should('contain', 'Guest').and('contain', '1 banana').and('contain', '9 short');
  });

  it('is won at the moment of the tenth banana', () => {
    startSeed();
    eat(10);
    heading('You win!').should('be.visible');
    tap('ArrowUp');
    expectAt('Monkey', 3, 10);
    moveOn();
    // The 87th step comes after 86 of 125 ms, and 15 further waits of 75 ms for a key to repeat.
    result().should('contain', '10 bananas in 11.87 s').and('contain', 'A win');
  });

  it('moves a banana that is left for five seconds', () => {
    startSeed();
    cy.tick(4999);
    timer('Banana').should('have.text', '1');
    expectAt('Banana', 11, 5);
    cy.tick(1);
    expectAt('Banana', 11, 12);
    timer('Banana').should('have.text', '5');
    timer('Time').should('have.text', '25');
    stat('Score').should('have.text', '0/10');
  });

  it('asks before it restarts a game, and stops the clocks while it asks', () => {
    startSeed();
    eat(1);
    press('Restart');
    popUp('Restart?').should('exist');
    cy.tick(60_000);
    reply('Keep playing');
    clearing().should('be.visible');
    cy.tick(1000);
    timer('Time').should('have.text', '28');
    stat('Score').should('have.text', '1/10');

    press('Restart');
    reply('Restart');
    stat('Score').should('have.text', '0/10');
    expectAt('Monkey', 2, 4);
    cy.tick(1000);
    timer('Time').should('have.text', '29');
  });

  it('covers the field and takes no step from "Pause" until "Resume"', () => {
    startSeed();
    press('Pause');
    button('Resume').should('have.focus');
    clearing().should('not.exist');
    tap('ArrowRight');
    cy.tick(60_000);
    press('Resume');
    tap('ArrowDown');
    expectAt('Monkey', 3, 4);
    timer('Time').should('have.text', '30');
  });

  it('covers the field until its pictures have come, and says so if they cannot', () => {
    // Pictures that an earlier test left in the cache would never reach the stub.
    tellBrowser('Network.clearBrowserCache');
    let isDown = true;
    cy.intercept('**/art/pictures.svg', (request) => {
      if (isDown) request.reply({ statusCode: 503 });
    });
    cy.visit(`#/monkey-banana?seed=${SEED}`);
    press('Start');
    cy.contains('[role=alert]', 'pictures could not be loaded', { timeout: 10_000 });
    clearing().should('not.exist');
    button('Try again').should('have.focus');
    expectUsable(expectNoScroll);
    cy.then(() => (isDown = false));
    press('Try again');
    button('Play').should('have.focus');
    expectAt('Monkey', 2, 4);
  });

  followsTheSharedRules(timedMonkey);
});
