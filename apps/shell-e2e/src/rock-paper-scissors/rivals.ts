import {
  expectAccessible,
  expectNoScroll,
  expectNoSidewaysScroll,
  expectUsable,
} from '../support/accessibility';

import { expectScreen, moveOn, press, radio, result, stat } from '../support/screen';
import { holdTime } from '../support/time';

function throwPaperToTheEnd(thrown = 0): void {
  radio('Paper').click();
  press('Throw');
  cy.findByRole('status').should('contain', 'One, two, three');
  cy.tick(1140);
  cy.findByRole('status').should('not.contain', 'One, two, three');
  if (thrown === 2) expectUsable(expectNoScroll);
  cy.get('main').then(($main) => {
    if ($main.find('pl-end-banner').length === 0) throwPaperToTheEnd(thrown + 1);
  });
}

describe('Rock Paper Scissors, against rivals', () => {
  beforeEach(holdTime);

  it('is won by using a habit, which is then shown, and goes on up the ladder', () => {
    cy.viewport(360, 640);
    cy.visit('#/rock-paper-scissors?seed=1');
    cy.findByLabelText('Name').type('Ada');
    radio('Rivals').click();
    radio('Bruno').should('be.checked');
    expectAccessible();
    press('Start');
    cy.findByRole('status').should('contain', 'Bruno says: I know what I like.');
    throwPaperToTheEnd();
    moveOn();
    result().should('contain', 'Rival: Bruno').and('contain', 'Bruno likes Rock.');
    cy.findByRole('list', { name: 'Throws so far' }).should('contain', 'Bruno Rock, you Paper');
    expectAccessible();
    expectNoSidewaysScroll();

    press('Next rival: Hattie');
    expectScreen('rock-paper-scissors/play');
    stat('Hattie').should('have.text', '0');
    stat('Ada').should('have.text', '0');
  });
});
