import { expectAccessible, expectNoScroll, expectTouchTargets } from './support/accessibility';
import { visitAsStranger } from './support/browser';
import { keyDown, keyUp, type Key } from './support/keyboard';
import {
  expectTopTen,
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
import { holdTime, setToday } from './support/time';

const STEP = 125;
const REPEAT_DELAY = 200;

const clearing = () => cy.findByRole('img', { name: /^Field/ });
const expectField = (words: string) =>
  clearing().should('have.attr', 'aria-label').and('contain', words);

/** Holds a key for just as long as the steps take. */
function run(key: Key, steps: number): void {
  keyDown(key);
  if (steps > 1) cy.tick(REPEAT_DELAY + (steps - 2) * STEP);
  keyUp(key);
  cy.tick(STEP);
}

/** Reaches the next banana by the way that a screen reader is given. */
function eat(score: number): void {
  cy.get('#way').then(($way) => {
    for (const [, steps, first, rest] of $way.text().matchAll(/(\d+) (\w)(\w+)/g)) {
      run(`Arrow${first!.toUpperCase()}${rest}` as Key, Number(steps));
    }
  });
  stat('Score').should('have.text', String(score));
}

function startEndless(): void {
  cy.visit('#/monkey-banana?seed=6');
  radio('Endless').check();
  fill('Name', 'Ann');
  press('Start');
  press('Play');
}

describe('Monkey Banana', () => {
  beforeEach(holdTime);

  it('in Endless adds time and obstacles, and then races the ghost of that game', () => {
    startEndless();
    expectField('8 obstacles');
    cy.tick(4000);
    timer('Time').should('have.text', '16');
    eat(1);
    timer('Time').invoke('text').then(Number).should('be.above', 16);
    eat(2);
    expectField('10 obstacles');
    cy.tick(20_000);
    heading('Time is up').should('be.visible');
    press('Continue');
    result().should('contain', 'Endless').and('contain', '2 bananas');

    press('Race your ghost');
    stat('Ann’s ghost').should('have.text', '0');
    press('Play');
    cy.tick(4000);
    stat('Ann’s ghost').should('have.text', '0');
    cy.tick(6000);
    stat('Ann’s ghost').should('have.text', '2');
    press('Pause');
    cy.reload();
    press('Resume');
    stat('Ann’s ghost').should('have.text', '2');
    stat('Score').should('have.text', '0');
    expectAccessible();
    expectTouchTargets();
    expectNoScroll();

    cy.tick(10_000);
    cy.contains('Ann’s ghost did better, with 2 bananas.').should('be.visible');
    expectNoScroll();
    press('Continue');
    expectTopTen('Top ten with a fixed seed', ['1 Ann', '2 Ann This game']);
    expectAccessible();
  });

  it("shows an Endless game's replay, and sends its ghost with a challenge", () => {
    startEndless();
    eat(1);
    cy.tick(20_000);
    press('Continue');
    press('Watch replay');
    expectField('8 obstacles');
    cy.tick(60_000);
    cy.findByRole('status').should('contain', 'Time is up, with 1 banana.');
    stat('Score').should('have.text', '1');
    press('Close');

    press('Challenge');
    cy.findByLabelText('Challenge link')
      .invoke('val')
      .then((link) => visitAsStranger(String(link)));
    fill('Name', 'Bob');
    press('Start');
    stat('Ann’s ghost').should('have.text', '0');
    press('Play');
    eat(1);
    stat('Ann’s ghost').should('have.text', '1');
    eat(2);
    cy.tick(20_000);
    cy.contains('You beat Ann’s ghost').should('be.visible');
  });

  it('asks before a restart gives up a daily, and then plays an ordinary game', () => {
    setToday();
    cy.visit('#/monkey-banana');
    press('Daily');
    press('Play');
    run('ArrowUp', 1);
    press('Play');
    popUp('Restart?').should('contain', 'only this one try');
    reply('Restart');
    cy.findByRole('banner').should('not.contain', 'Daily');
    cy.tick(1000);
    timer('Time').should('have.text', '29');
  });
});
