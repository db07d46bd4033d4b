import { expectAccessible, expectNoScroll, expectUsable } from '../support/accessibility';
import { runOutOfTime } from '../support/monkey-banana';
import { hear } from '../support/real-player';
import { moveOn, press, radio, result, stat } from '../support/screen';
import { holdTime } from '../support/time';

const field = () => cy.findByRole('img', { name: /^Field\./ });

/** Clicks a cell, counted from 1, and lets the monkey walk for a while. */
function walkTo(side: number, row: number, column: number): void {
  field().then(($field) => {
    const cell = $field.width()! / side;
    cy.wrap($field).click((column - 0.5) * cell, (row - 0.5) * cell);
  });
  cy.tick(4200);
}

describe('Monkey Banana, by tapping', () => {
  beforeEach(holdTime);

  it('starts the clocks, walks to each banana, and says so in the result', () => {
    cy.visit('#/monkey-banana?seed=4');
    press('Start');
    for (const score of [1, 2]) {
      field()
        .invoke('attr', 'aria-label')
        .then((label) => {
          const [row, column] = label!.match(/\d+/g)!.slice(2).map(Number);
          walkTo(17, row!, column!);
        });
      stat('Score').should('have.text', `${score}/10`);
    }
    runOutOfTime();
    moveOn();
    result().should('contain', '2 bananas, by tapping');
  });

  it('goes on a journey, whose stars stay with the player', () => {
    cy.viewport(360, 640);
    cy.visit('#/monkey-banana');
    radio('Journey').click();
    radio('Level 1').should('be.checked');
    expectAccessible();
    press('Start');
    press('Find the banana');
    hear(/^Banana: 4 right\..*Row 3: monkey, grass, wall, grass, banana\./);
    walkTo(5, 3, 3);
    cy.findByText('An obstacle is in the way.').should('be.visible');
    walkTo(5, 3, 2);
    hear(/^Stepped right\. Row 3, column 2; up: grass, down: grass, left: grass, right: wall\./);
    expectUsable(expectNoScroll);
    cy.reload();
    stat('Steps').should('have.text', '1');
    walkTo(5, 3, 5);
    moveOn();
    result().should('contain', '3 stars in 6 steps, by tapping');
    expectAccessible();
    press('Next level');
    stat('Level').should('have.text', '2');

    cy.visit('#/monkey-banana');
    cy.findByRole('radiogroup', { name: 'Level · 3 of 72 stars' }).should('be.visible');
    radio('Level 2').should('be.checked');
  });
});
