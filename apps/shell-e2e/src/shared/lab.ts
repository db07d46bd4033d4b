import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectTouchTargets,
} from '../support/accessibility';
import { hear } from '../support/real-player';
import { press, radio } from '../support/screen';

/** The counts in a column of the table, without their percentages. */
const column = (place: number) =>
  cy.findByRole('table', { name: 'Results' }).find(`tbody td:nth-of-type(${place})`);
const countsIn = ($cells: JQuery) =>
  $cells.toArray().map((cell) => Number(cell.firstChild!.textContent!.replace(',', '')));
const expectTrials = (trials: number) =>
  column(2).should(($cells) => expect(Cypress._.sum(countsIn($cells))).to.equal(trials));

describe('the probability lab', () => {
  it('hides the odds until a run, adds runs up over a reload, and clears', () => {
    cy.visit('#/penny-pitch');
    cy.findByRole('link', { name: 'Probability lab' }).click();
    column(1).should('not.contain', '%');
    cy.findByLabelText('Our prediction').type('half');
    cy.findByText('Enter a number from 0 to 100.').should('be.visible');
    cy.findByLabelText('Our prediction').clear();
    cy.findByLabelText('Our prediction').type('50');
    press('Run 1,000');
    hear(/^Inner ring: \d+ of 1,000, which is [\d.]+ in 100\. The odds say 32\. You said 50\.$/);
    column(1).should(($cells) => expect(countsIn($cells)).to.eql([640, 320, 40]));
    for (const trials of [1, 10, 100]) press(`Run ${trials}`);
    expectTrials(1111);
    expectAccessible();

    radio('A whole game').click();
    press('Run 10');
    expectTrials(10);
    cy.reload();
    expectTrials(10);
    press('Run 1,000');
    press('Clear');
    hear(/^Predict first/);
    expectTrials(0);
    radio('One penny').click();
    expectTrials(1111);
    cy.visit('#/penny-pitch/scores');
    cy.findByRole('main').should('not.contain', 'points');
  });

  it('has the odds of Rock Paper Scissors, on a phone too', () => {
    cy.viewport(360, 640);
    cy.visit('#/rock-paper-scissors/lab');
    radio('Lizard-Spock').click();
    press('Run 100');
    column(1).should(($cells) => expect(countsIn($cells)).to.eql([40, 20, 40]));
    expectAccessible();
    expectTouchTargets();
    expectNoSidewaysScroll();
  });
});
