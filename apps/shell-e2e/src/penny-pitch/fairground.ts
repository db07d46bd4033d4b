import {
  expectAccessible,
  expectNoScroll,
  expectNoSidewaysScroll,
  expectUsable,
} from '../support/accessibility';
import { toss } from '../support/penny-pitch';
import { hear, tap } from '../support/real-player';
import { button, press, radio, reply, result, stat } from '../support/screen';

describe('Penny Pitch, at the fairground', () => {
  it('names its special squares, keeps its board over a reload, and tells skill from luck', () => {
    cy.viewport(360, 640);
    cy.visit('#/penny-pitch?seed=7');
    radio('Fairground').click();
    press('Start');
    cy.findAllByRole('radio', { name: /Hole, lose 5 points$/ }).should('have.length', 5);
    cy.findByRole('radio', { name: /Pot, 0 points$/ }).should('exist');
    // The seed's first penny flies true.
    tap(cy.findAllByRole('radio', { name: /Hole/ }).first());
    tap(button('Toss'));
    hear(/Hole, lose 5 points\. Total -5, with 19 to toss/);
    expectUsable(expectNoScroll);
    cy.reload();
    stat('Tosses left').should('have.text', '19');
    cy.findByRole('radio', { name: /Pot, 1 point$/ }).should('exist');

    toss(19);
    reply('Continue');
    result()
      .should('contain', 'Fairground')
      .and('contain', 'You found the best aim for 0 of 20 pennies.');
    cy.findByText('Penny by penny').click();
    result().find('details tbody tr').should('have.length', 20);
    expectAccessible();
    expectNoSidewaysScroll();
  });
});
