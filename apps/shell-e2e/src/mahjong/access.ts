import { builtInLayouts, isTall } from '@parlour/mahjong/layouts';
import {
  expectAccessible,
  expectNoScroll,
  expectNoSidewaysScroll,
  expectTouchTargets,
} from '../support/accessibility';
import { boardOf, pairsLeadingTo } from '../support/deals';
import {
  expectChosen,
  expectTilesLeft,
  fixture,
  hintedTiles,
  openGallery,
  removePairs,
  tile,
} from '../support/mahjong';
import { doubleText } from '../support/real-player';
import { button, heading, popUp, press, radio, reply } from '../support/screen';
import { holdTime } from '../support/time';

const SEED = 3;
const TILES = '[data-tile]';
const losing = pairsLeadingTo('stuck', boardOf('sprat', SEED));

function expectSound(): void {
  expectAccessible();
  expectTouchTargets(TILES);
}

function expectPhoneSizedTiles(): void {
  cy.get(`${TILES} svg`).should(($faces) => {
    const { width, height } = $faces[0]!.getBoundingClientRect();
    expect(width).to.be.at.least(32);
    expect(height).to.be.at.least(42);
  });
}

describe('Mahjong on a phone', () => {
  beforeEach(() => {
    holdTime();
    cy.viewport(360, 640);
  });

  it('has an accessible startup screen and dialogs', () => {
    cy.visit('#/mahjong');
    expectChosen('Lighthouse', 144);
    expectSound();
    expectNoSidewaysScroll();
    cy.findByLabelText('Layout files').selectFile(['garden.map', 'odd'].map(fixture), {
      force: true,
    });
    popUp('2 layouts added').should('exist');
    expectSound();
    reply('OK');
    openGallery();
    radio('My layouts').check();
    press('Filters');
    expectSound();
    expectNoSidewaysScroll();
    press('Remove some');
    press('Hedge');
    press('Remove 1');
    popUp('Remove this layout?').should('exist');
    expectSound();
    reply('Cancel');
    press('Make me one');
    cy.contains(/#\d+ · /);
    expectSound();
  });

  it('has an accessible editor that fits the screen', () => {
    cy.visit('#/mahjong/editor');
    for (const x of [40, 100]) cy.findByRole('application', { name: 'Canvas' }).click(x, 50);
    radio('Move').check();
    expectSound();
    expectNoScroll();
    press('Share');
    button('For mah').should('exist');
    expectSound();
  });

  it('has an accessible board that never scrolls, whether whole or zoomed', () => {
    cy.visit(`#/mahjong?seed=${SEED}&start=1`);
    expectTilesLeft(144);
    press('Coach');
    press('Hint');
    hintedTiles().should('have.length', 2);
    cy.contains('Winnable').should('be.visible');
    expectPhoneSizedTiles();
    expectSound();
    expectNoScroll();
    press('Zoom in');
    button('Whole board').should('be.visible');
    expectSound();
    expectNoScroll(TILES);
  });

  it('has an accessible dead end, final screen and winning line', () => {
    cy.visit(`#/mahjong?layout=sprat&seed=${SEED}`);
    press('More options');
    radio('Relaxed').check();
    press('Start');
    press('Coach');
    removePairs(...losing.slice(0, -1));
    button('Rewind').should('be.visible');
    expectSound();
    expectNoScroll();
    removePairs(losing.at(-1)!);
    heading('No moves left').should('be.visible');
    expectSound();
    expectNoScroll();
    press('Give up');
    button('Show a winning line').should('exist');
    cy.contains('button', 'Try again from move').should(($button) =>
      expect($button[0]!.getBoundingClientRect().bottom).to.be.below(560),
    );
    expectSound();
    expectNoSidewaysScroll();
    press('Show a winning line');
    cy.contains('Pair 1 of');
    expectSound();
  });

  it('draws a tile at least 32 by 42 pixels on every tall layout', () => {
    const tall = builtInLayouts().filter(({ layout }) => isTall(layout));
    expect(tall).to.have.length.at.least(10);
    for (const { id, layout } of tall) {
      cy.visit(`#/mahjong?layout=${id}&seed=${SEED}&start=1`);
      cy.get(TILES).should('have.length', layout.places.length);
      expectPhoneSizedTiles();
      cy.contains('button', 'Quit').click();
      cy.location('hash').should('equal', '#/');
    }
  });

  it('keeps the board and every tool in view with text at 200%', () => {
    cy.visit(`#/mahjong?seed=${SEED}&start=1`);
    expectTilesLeft(144);
    doubleText();
    // The frame's bar follows the browser's own text size, which a page's style does not change.
    expectNoScroll('header');
    cy.findByRole('group', { name: 'Board' }).invoke('height').should('be.above', 250);
  });

  it('shades blocked tiles when asked, and no free ones', () => {
    const colourOf = ($tile: JQuery) => $tile.find('svg').css('background-color');
    cy.visit(`#/mahjong?layout=turtle&seed=${SEED}`);
    press('More options');
    radio('Shaded').check();
    press('Start');
    tile(0).then(($free) => {
      tile(11).should(($other) => expect(colourOf($other)).to.equal(colourOf($free)));
      tile(2).should(($blocked) => expect(colourOf($blocked)).not.to.equal(colourOf($free)));
    });
  });
});
