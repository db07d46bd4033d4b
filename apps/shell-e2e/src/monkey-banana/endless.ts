import { runsIn } from '@parlour/monkey-banana/driver';
import { expectAccessible, expectNoScroll, expectUsable } from '../support/accessibility';
import { visitAsStranger } from '../support/browser';
import { clearing, run, runOutOfTime } from '../support/monkey-banana';
import {
  expectTopTen,
  heading,
  moveOn,
  press,
  radio,
  result,
  startAs,
  stat,
  timer,
} from '../support/screen';
import { holdTime } from '../support/time';

const expectField = (words: string) =>
  clearing().should('have.attr', 'aria-label').and('contain', words);

/** Reaches the next banana by the way that a screen reader is given. */
function eatByEar(score: number): void {
  cy.get('#way').then(($way) => {
    for (const [way, steps] of runsIn($way.text())) run(way, steps);
  });
  stat('Score').should('have.text', String(score));
}

function startEndless(): void {
  cy.visit('#/monkey-banana?seed=6');
  radio('Endless').check();
  startAs('Ann');
  press('Play');
}

describe('Monkey Banana', () => {
  beforeEach(holdTime);

  it('in Endless adds time and obstacles, and then races the ghost of that game', () => {
    startEndless();
    expectField('8 obstacles');
    cy.tick(4000);
    timer('Time').should('have.text', '16');
    eatByEar(1);
    timer('Time').invoke('text').then(Number).should('be.above', 16);
    eatByEar(2);
    expectField('10 obstacles');
    runOutOfTime();
    heading('Time is up').should('be.visible');
    moveOn();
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
    expectUsable(expectNoScroll);

    cy.tick(10_000);
    heading('Time is up').should('be.visible');
    expectNoScroll();
    moveOn();
    result().should('contain', 'Ann’s ghost did better, with 2 bananas.');
    expectTopTen('Top ten with a fixed seed', ['1 Ann', '2 Ann This game']);
    expectAccessible();
  });

  it("shows an Endless game's replay, and sends its ghost with a challenge", () => {
    startEndless();
    eatByEar(1);
    runOutOfTime();
    moveOn();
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
    startAs('Bob');
    stat('Ann’s ghost').should('have.text', '0');
    press('Play');
    eatByEar(1);
    stat('Ann’s ghost').should('have.text', '1');
    eatByEar(2);
    runOutOfTime();
    moveOn();
    cy.contains('You beat Ann’s ghost').should('be.visible');
  });
});
