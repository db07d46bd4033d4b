import { commentary, press, radio } from './screen';

/** Long enough for the one-two-three. */
export const COUNT = 1500;

/** Picks, throws, and waits out the count. Time must be held. */
export function throwHand(pick: string): void {
  radio(pick).check();
  press('Throw');
  commentary().should('contain', 'One, two, three');
  cy.tick(COUNT);
  commentary().should('not.contain', 'One, two, three');
}
