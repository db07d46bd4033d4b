import type { Pair } from '@parlour/mahjong/model';
import { press, reply, stat, textsOf } from './screen';

/** The one tile on the Turtle's highest layer. */
export const TURTLE_TOP = 143;

/** A tile by its index in the layout, since its label may be that of several others. */
export const tile = (index: number) => cy.get(`[data-tile="${index}"]`, { log: false });

export const tiles = () => cy.findByRole('group', { name: 'Board' }).children('button');

export const selectedTiles = () => cy.get('[data-tile][aria-pressed="true"]');

export const hintedTiles = () => cy.get('[aria-description^="hinted"]', { log: false });

export const fixture = (name: string): string => `${Cypress.config('fixturesFolder')}/${name}`;

export function removePairs(...pairs: Pair[]): void {
  for (const index of pairs.flat()) tile(index).click({ log: false, waitForAnimations: false });
}

export function expectTilesLeft(count: number): void {
  stat('Tiles left').should('have.text', String(count));
}

/** Presses "Open layout", and answers the file chooser that it asks for. */
export function openFiles(...paths: string[]): void {
  const chooser = () => cy.findByLabelText('Layout files');
  chooser().then(($input) => cy.stub($input[0]!, 'click').as('chooserOpened'));
  press('Open layout');
  cy.get('@chooserOpened').should('have.been.calledOnce').invoke('restore');
  chooser().selectFile(paths, { force: true });
}

/** Opens a fixture on the startup screen, which makes its first layout the chosen one. */
export function chooseFixture(name: string): void {
  cy.findByLabelText('Layout files').selectFile(fixture(name), { force: true });
  reply('OK');
}

export function expectChosen(name: string, count: number): void {
  cy.findByRole('group', { name: 'Layout' }).should('contain', `${name} ${count} tiles`);
}

/** Clears `quartet.layout`. Time must be held. */
export function clearQuartetIn(seconds: number): void {
  removePairs([0, 1]);
  cy.tick(seconds * 1000);
  removePairs([2, 3]);
}

/** Goes from the startup screen to the gallery. */
export function openGallery(): void {
  cy.findByRole('link', { name: 'All layouts' }).click();
  cy.findByRole('list', { name: 'Layouts' }).should('exist');
}

/** Expects the gallery to show just these layouts. */
export function expectShelf(...names: string[]): void {
  cy.get('pl-layout-card b').should(($names) => expect(textsOf($names)).to.deep.equal(names));
}
