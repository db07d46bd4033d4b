import { exposedTiles } from '@parlour/mahjong/model';
import { boardOf, pairsLeadingTo } from '../support/deals';
import {
  expectChosen,
  expectTilesLeft,
  hintedTiles,
  selectedTiles,
  tile,
  TURTLE_TOP,
} from '../support/mahjong';
import { dragMouse, slideFingers, turnWheel, type Point } from '../support/mahjong-gestures';
import { tap } from '../support/real-player';
import { button, commentary, expectScreen, heading, result } from '../support/screen';

const SEED = 3;

const boxOf = ($element: JQuery) => $element[0]!.getBoundingClientRect();
const middleOf = ({ x, y, width, height }: DOMRect): Point => [x + width / 2, y + height / 2];
const focused = (page: Document) => page.activeElement as HTMLElement;

function play(layout: string): void {
  cy.visit(`#/mahjong?layout=${layout}&seed=${SEED}&start=1`);
  // The board is covered, and takes no keys, until its pictures have come.
  cy.findByRole('group', { name: 'Board' }).should('be.visible');
}

/** Presses a key until the focus is where it is wanted. */
function pressUntil(
  key: 'Tab' | 'PageDown',
  isThere: (element: HTMLElement) => boolean,
  left = 40,
): void {
  cy.document({ log: false }).then((page) => {
    if (isThere(focused(page))) return;
    if (left === 0) throw new Error(`${key} never reached what was wanted.`);
    cy.realPress(key);
    pressUntil(key, isThere, left - 1);
  });
}

function tabTo(words: string): void {
  pressUntil(
    'Tab',
    (element) => element.matches('a, button') && element.textContent.trim() === words,
  );
}

/** Asks for a hint, and takes its pair with the keys. */
function takeHintedPair(left: number): void {
  cy.realPress('h');
  cy.focused()
    .should('have.attr', 'aria-description')
    .and('match', /^hinted/);
  cy.realPress('Enter');
  selectedTiles().should('exist');
  cy.realPress('f');
  cy.realPress('Space');
  cy.get('[data-tile]').should('have.length', left - 2);
}

describe('Mahjong by keyboard', () => {
  it('goes from home to a win with real keys only', () => {
    cy.visit('/');
    cy.findByRole('link', { name: 'Mahjong solitaire' }).should('exist');
    cy.window().focus();
    tabTo('Mahjong solitaire');
    cy.realPress('Enter');
    button('Start').should('exist');
    tabTo('All layouts');
    cy.realPress('Enter');
    button('Sprat').should('exist');
    tabTo('Sprat');
    cy.realPress('Enter');
    expectChosen('Sprat', 24);
    tabTo('Start');
    cy.realPress('Enter');
    expectTilesLeft(24);

    cy.realPress('ArrowDown');
    cy.focused().should('have.attr', 'data-tile');
    takeHintedPair(24);
    cy.realPress('u');
    expectTilesLeft(24);
    cy.realPress('r');
    expectTilesLeft(22);
    for (let left = 22; left > 0; left -= 2) takeHintedPair(left);
    heading('You win!').should('have.focus');
    result().should('contain', 'Cleared in');
  });

  it('is won without help from announcements and names alone, which name no blocked tile', () => {
    play('ice-lolly');
    for (let left = 32; left > 0; left -= 2) {
      cy.realPress('l');
      commentary()
        .should('contain', 'Matching:')
        .invoke('text')
        .then((list) => {
          // The player takes the largest set that is listed, which is the least likely to be wrong.
          const sets = [...list.matchAll(/[:;] ([^:;]+), (\d+) tiles/g)];
          const names = Cypress._.maxBy(sets, ([, , count]) => Number(count))![1]!.split(' and ');
          cy.realPress('f');
          pressUntil('PageDown', ({ ariaLabel }) => names.includes(ariaLabel!));
          cy.realPress('Enter');
          commentary().should('contain', 'Selected').and('not.contain', 'no free match');
          cy.realPress('f');
          cy.realPress('Enter');
          commentary().should('contain', `${left - 2} tiles left`);
        });
      cy.get('[data-tile]:not(.exposed)').should(($blocked) => {
        for (const { ariaHidden, ariaLabel } of $blocked ?? [])
          assert(ariaHidden === 'true' && ariaLabel === 'Blocked tile');
      });
    }
    heading('You win!').should('have.focus');
  });

  it('zooms and pans by keys, and keeps the focused tile in view', () => {
    play('turtle');
    tile(0).then(($tile) => {
      const { width } = boxOf($tile);
      cy.realPress('ArrowDown');
      for (const key of ['+', '=', '+'] as const) cy.realPress(key);
      tile(0).should(($now) => expect(boxOf($now).width).to.be.closeTo(width * 1.5 ** 3, 2));
      for (const key of ['End', 'ArrowUp', 'Home'] as const) {
        cy.realPress(key);
        cy.focused().should(($now) => {
          const seen = $now[0]!.ownerDocument.elementFromPoint(...middleOf(boxOf($now)));
          expect(seen?.closest('button')).to.equal($now[0]);
        });
      }
      cy.realPress(['Shift', 'ArrowRight']);
      tile(0)
        .should('have.focus')
        .and(($now) => expect(boxOf($now).left).to.be.below(0));
      cy.realPress('0');
      tile(0).should(($now) => expect(boxOf($now).width).to.equal(width));
    });
  });
});

describe('Mahjong with the focus off the board', () => {
  it('still pans by keys, and drops a selected tile before it pauses', () => {
    play('turtle');
    tile(TURTLE_TOP).click();
    button('Sound').focus();
    cy.realPress('Escape');
    selectedTiles().should('not.exist');
    button('Pause').should('be.enabled');

    tile(TURTLE_TOP).then(($tile) => {
      const [x] = middleOf(boxOf($tile));
      for (const key of ['+', '+', '+'] as const) cy.realPress(key);
      cy.realPress(['Shift', 'ArrowLeft']);
      tile(TURTLE_TOP).should(($now) => expect(middleOf(boxOf($now))[0]).to.be.above(x + 100));
    });
  });

  it('shows both tiles of a hint on a zoomed board', () => {
    cy.viewport(360, 640);
    play('turtle');
    Cypress._.times(4, () => button('Zoom in').click());
    button('Hint').click();
    hintedTiles().should(($pair) => {
      const pane = boxOf($pair.closest('pl-zoom-pane'));
      expect($pair).to.have.length(2);
      for (const { left, right, top, bottom } of [0, 1].map((index) => boxOf($pair.eq(index)))) {
        const margins = [
          left - pane.left,
          pane.right - right,
          top - pane.top,
          pane.bottom - bottom,
        ];
        expect(Math.min(...margins)).to.be.at.least(-1);
      }
    });
  });
});

describe('Mahjong by mouse', () => {
  it('zooms about the pointer by wheel, and pans by a drag that selects nothing', () => {
    play('turtle');
    tile(TURTLE_TOP).then(($tile) => {
      const before = boxOf($tile);
      const [x, y] = middleOf(before);
      turnWheel([x, y], -350);
      tile(TURTLE_TOP).should(($now) => {
        expect(boxOf($now).width).to.be.above(before.width * 1.5);
        expect(middleOf(boxOf($now))[1]).to.be.closeTo(y, 2);
      });
      dragMouse([x, y], [x, y + 80]);
      tile(TURTLE_TOP).should(($now) => expect(middleOf(boxOf($now))[1]).to.be.closeTo(y + 80, 3));
      selectedTiles().should('not.exist');
      dragMouse([x, y + 80], [x + 3, y + 80]);
      tile(TURTLE_TOP).should('have.attr', 'aria-pressed', 'true');
    });
  });

  it('lights a free tile under the pointer, and never a blocked one', () => {
    const HEMMED_IN = 2;
    play('turtle');
    cy.get(`[data-tile="0"] svg, [data-tile="${HEMMED_IN}"] svg`).then(($faces) => {
      const plain = $faces.css('background-color');
      tile(0).realHover().find('svg').should('not.have.css', 'background-color', plain);
      tile(HEMMED_IN).realHover().find('svg').should('have.css', 'background-color', plain);
    });
  });
});

describe('Mahjong by touch at 360 by 640', () => {
  beforeEach(() => cy.viewport(360, 640));

  it('goes from startup, by way of the gallery, to a win', () => {
    cy.visit(`#/mahjong?seed=${SEED}`);
    tap(cy.findByRole('link', { name: 'All layouts' }));
    tap(button('Ice Lolly'));
    expectChosen('Ice Lolly', 32);
    tap(button('Start'));
    expectTilesLeft(32);
    for (const index of pairsLeadingTo('cleared', boardOf('ice-lolly', SEED)).flat())
      tile(index).realTouch();
    heading('You win!').should('be.visible');
    expectScreen('mahjong/final');
    result().should('contain', 'Cleared in');
  });

  it('pinches and pans a wide layout without selecting a tile, and still takes a tap', () => {
    expect(exposedTiles(boardOf('turtle', SEED))).to.include(TURTLE_TOP);
    play('turtle');
    tile(TURTLE_TOP).then(($tile) => {
      const before = boxOf($tile);
      const [x, y] = middleOf(before);
      slideFingers(
        [
          [x, y],
          [x, y],
        ],
        [
          [x + 40, y],
          [x + 120, y],
        ],
      );
      tile(TURTLE_TOP).should(($now) =>
        expect(boxOf($now).width).to.be.closeTo(before.width * 3, 2),
      );
      slideFingers([
        [x, y],
        [x - 100, y],
      ]);
      tile(TURTLE_TOP).should(($now) => expect(middleOf(boxOf($now))[0]).to.be.closeTo(x - 100, 4));
      selectedTiles().should('not.exist');

      tile(TURTLE_TOP).realTouch();
      tile(TURTLE_TOP).should('have.attr', 'aria-pressed', 'true');
      slideFingers(
        [
          [60, y],
          [170, y],
        ],
        [
          [300, y],
          [190, y],
        ],
      );
      tile(TURTLE_TOP).should(($now) => expect(boxOf($now).width).to.equal(before.width));
      button('Zoom out').should('not.exist');
    });
  });
});
