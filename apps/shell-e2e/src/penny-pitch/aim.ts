import {
  expectAccessible,
  expectNoScroll,
  expectNoSidewaysScroll,
  expectUsable,
} from '../support/accessibility';
import { toss } from '../support/penny-pitch';
import { doubleText, hear, openWithKeyboard, tap } from '../support/real-player';
import { button, expectTopTen, popUp, press, radio, reply, result, stat } from '../support/screen';

/** Its first penny flies true, its second drifts left, and its third flies true. */
const SEEDED = '#/penny-pitch?seed=7';

function start(mode: 'Classic' | 'Aim'): void {
  radio(mode).click();
  press('Start');
  stat('Tosses left').should('have.text', '20');
}

describe('Penny Pitch, in Aim', () => {
  it('is aimed by the arrows in two dimensions, and keeps its aim over a reload', () => {
    openWithKeyboard(SEEDED);
    start('Aim');
    radio('Row 3, column 3, 3 points').should('be.checked');
    cy.realPress('ArrowUp');
    cy.realPress('ArrowRight');
    radio('Row 2, column 4, 2 points').should('be.checked').and('have.focus');
    cy.realPress('Enter');
    hear(/^Row 2, column 4: 2 points\. Total 2, with 19 to toss/);
    cy.realPress('ArrowRight');
    cy.realPress('ArrowRight');
    cy.realPress('t');
    hear(/^Row 2, column 4 already has a penny/);

    cy.reload();
    radio('Row 2, column 5, 1 point').should('be.checked');
    press('Toss');
    hear(/^Row 2, column 5: 1 point\. Total 3, with 17 to toss/);
    press('Reset');
    reply('Reset');
    radio('Row 3, column 3, 3 points').should('be.checked');
  });

  it('is finished by touch on a phone, where every screen is accessible and fits', () => {
    cy.viewport(360, 640);
    cy.visit(SEEDED);
    start('Aim');
    tap(radio('Row 1, column 1, 1 point'));
    tap(button('Toss'));
    radio('Row 1, column 1, taken').should('be.checked');
    expectUsable(expectNoScroll);

    toss(19);
    reply('Continue');
    result().should('contain', 'Aim').and('contain', '4 points');
    cy.findByText('Fewer than 1 in 10,000 games tossed without aiming score less').should(
      'be.visible',
    );
    expectAccessible();
    expectNoSidewaysScroll();
  });

  it('fits every size with its text doubled', () => {
    cy.visit(SEEDED);
    start('Aim');
    doubleText();
    expectNoScroll();
  });

  it('is ranked apart from a classic game, whose total is placed among all games', () => {
    cy.visit(SEEDED);
    start('Aim');
    toss(20);
    popUp('Game Over').should('contain', 'Your total is 13');
    reply('Continue');
    cy.findByText('Better than 0.22% of games tossed without aiming').should('be.visible');

    cy.visit(SEEDED);
    radio('Aim').should('be.checked');
    start('Classic');
    toss(20);
    reply('Continue');
    cy.findByText('Better than 20% of games').should('be.visible');
    cy.findByRole('img', { name: /Your 18 is marked/ }).should('be.visible');
    expectTopTen('Top ten with a fixed seed', ['1 Guest This game']);
    result().should('contain', 'Play Aim or Fairground by yourself to challenge a friend.');
    button('Challenge').should('not.exist');
  });

  it('is, on a fairground, the daily, whose "Reset" asks first and leads to an ordinary game', () => {
    cy.visit('#/penny-pitch');
    press('Daily');
    cy.findAllByRole('radio', { name: /Hole/ }).should('have.length', 5);
    press('Toss');
    press('Reset');
    popUp('Reset?').should('contain', 'only get one try');
    reply('Keep playing');
    stat('Tosses left').should('have.text', '19');
    cy.findByRole('banner').should('contain', 'Daily');

    press('Reset');
    reply('Reset');
    stat('Tosses left').should('have.text', '20');
    cy.findByRole('banner').should('not.contain', 'Daily');
    press('Toss');
    press('Reset');
    popUp('Reset?').should('not.contain', 'only get one try');
    reply('Reset');
    stat('Tosses left').should('have.text', '20');
  });
});
