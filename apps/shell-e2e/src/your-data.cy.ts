import { expectAccessible, expectTouchTargets } from './support/accessibility';
import { popUp, press } from './support/screen';

describe('Your data', () => {
  it('is accessible with a record set aside, a refused file and its question', () => {
    cy.viewport(360, 640);
    cy.visit('#/penny-pitch', {
      onBeforeLoad: ({ localStorage }) => localStorage.setItem('parlour.name', '{torn'),
    });
    cy.findByRole('link', { name: 'see what was set aside' }).click();
    cy.findByRole('region', { name: 'Set aside' }).should('contain', '"name" is not valid.');
    cy.get('input[type=file]').selectFile(
      { contents: Cypress.Buffer.from('milk, eggs'), fileName: '<b>list</b>.txt' },
      { force: true },
    );
    cy.contains('Nothing was imported from <b>list</b>.txt. It is not a Parlour backup.');
    expectAccessible();
    press('Dismiss');
    expectTouchTargets();

    press('Delete my data');
    popUp('Delete my data?').should('be.visible');
    expectAccessible();
  });
});
