import './mahjong/access';
import './mahjong/editor';
import './mahjong/gallery';
import './mahjong/help';
import './mahjong/input';
import './mahjong/layouts';
import { mahjong } from '@parlour/mahjong/driver';
import { exposedTiles } from '@parlour/mahjong/model';
import { boardOf, openPairs, pairsLeadingTo } from './support/deals';
import { followsTheSharedRules } from './support/every-game';
import {
  chooseFixture,
  expectChosen,
  expectTilesLeft,
  removePairs,
  selectedTiles,
  tile,
  tiles,
  TURTLE_TOP,
} from './support/mahjong';
import {
  addPlayer,
  chooseFromHome,
  commentary,
  expectScreen,
  heading,
  moveOn,
  press,
  radio,
  result,
  stat,
} from './support/screen';
import { holdTime } from './support/time';

const SEED = 1;
const turtle = boardOf('turtle', SEED);

function startTurtle(): void {
  cy.visit(`#/mahjong?seed=${SEED}`);
  cy.contains('The seed is fixed');
  press('Start');
  expectTilesLeft(144);
}

function expectSelected(index: number): void {
  tile(index).should('have.attr', 'aria-pressed', 'true');
  selectedTiles().should('have.length', 1);
}

function namesOf($tiles: JQuery): (string | null)[] {
  return $tiles.toArray().map(({ ariaLabel }) => ariaLabel);
}

describe('Mahjong solitaire', () => {
  beforeEach(holdTime);

  it('goes from home to a Turtle won, and stops the clock there', () => {
    chooseFromHome('Mahjong solitaire');
    expectChosen('Turtle', 144);
    startTurtle();
    cy.tick(83_000);
    stat('Time').should('have.text', '1:23');
    removePairs(...pairsLeadingTo('cleared', turtle));
    heading('You win!').should('be.visible');
    expectTilesLeft(0);
    moveOn();
    expectScreen('mahjong/final');
    result().should('contain', 'Turtle, winnable deal').and('contain', 'Cleared in 1:23');
  });

  it('selects visibly, deselects, moves the selection, and removes a matching pair', () => {
    const pairs = openPairs(turtle);
    const [one, twin] = pairs[0]!;
    const stranger = exposedTiles(turtle).find((index) => !pairs.flat().includes(index))!;
    startTurtle();
    tile(one)
      .find('svg')
      .then(($face) => {
        const plain = $face.css('box-shadow');
        tile(one).click();
        expectSelected(one);
        cy.wrap($face).should('not.have.css', 'box-shadow', plain);
      });
    tile(one).click();
    selectedTiles().should('not.exist');

    tile(stranger).click();
    expectSelected(stranger);
    tile(one).click();
    expectSelected(one);
    expectTilesLeft(144);

    tile(twin).click();
    expectTilesLeft(142);
    tile(one).should('not.exist');
    tile(twin).should('not.exist');
  });

  it('shows what blocks a tile, and changes nothing', () => {
    startTurtle();
    tile(0).click();
    tile(2).click();
    commentary().should('contain', 'shut in on both sides');
    for (const neighbour of [1, 3])
      tile(neighbour).find('svg').should('have.css', 'outline-style', 'dashed');
    tile(TURTLE_TOP - 1).click();
    commentary().should('contain', 'has another on top');
    tile(TURTLE_TOP).find('svg').should('have.css', 'outline-style', 'dashed');
    expectSelected(0);
    expectTilesLeft(144);
  });

  it('takes a real click at each edge of a tile that lies on others', () => {
    startTurtle();
    tile(TURTLE_TOP).then(($tile) => {
      const { width, height } = $tile[0]!.getBoundingClientRect();
      const edges = [
        { x: 3, y: height / 2 },
        { x: width - 3, y: height / 2 },
        { x: width / 2, y: 3 },
        { x: width / 2, y: height - 3 },
      ];
      for (const [index, edge] of edges.entries()) {
        tile(TURTLE_TOP).realClick(edge);
        tile(TURTLE_TOP).should('have.attr', 'aria-pressed', String(index % 2 === 0));
      }
    });
  });

  it('is lost when no free tiles match, takes no more clicks, and offers the same deal', () => {
    const pairs = pairsLeadingTo('stuck', boardOf('sprat', SEED, 'random'));
    const left = 24 - 2 * pairs.length;
    cy.visit(`#/mahjong?layout=sprat&seed=${SEED}`);
    radio('Random deal').check();
    press('Start');
    tiles().then(($dealt) => {
      const dealt = namesOf($dealt);
      removePairs(...pairs);
      heading('No moves left').should('be.visible');
      tiles().should('have.length', left).and('not.be.enabled');
      tiles().not('[aria-label="Blocked tile"]').first().realClick();
      selectedTiles().should('not.exist');

      moveOn();
      press('Same deal');
      expectTilesLeft(24);
      tiles().should(($again) => expect(namesOf($again)).to.deep.equal(dealt));
    });
    removePairs(...pairs);
    moveOn();
    result().should('contain', 'Sprat, random deal').and('contain', `${left} tiles left`);
  });

  it('repeats a deal that had no fixed seed, and ranks the repeat apart', () => {
    cy.visit('#/mahjong');
    chooseFixture('step.layout');
    press('Start');
    tiles().then(($dealt) => {
      const dealt = namesOf($dealt);
      removePairs([0, 1]);
      moveOn();
      press('Same deal');
      expectTilesLeft(4);
      tiles().should(($again) => expect(namesOf($again)).to.deep.equal(dealt));
    });
    removePairs([0, 3], [1, 2]);
    moveOn();
    cy.findByRole('table', { name: 'Top ten with a fixed seed' }).should('contain', 'Cleared in');
  });

  it('takes a layout from the address, and remembers the options', () => {
    cy.visit('#/mahjong?layout=sprat');
    expectChosen('Sprat', 24);
    addPlayer('Ann');
    radio('Random deal').check();
    radio('Large print').check();
    press('Start');
    expectTilesLeft(24);

    cy.reload();
    press('New game');
    expectChosen('Sprat', 24);
    radio('Ann').should('be.checked');
    radio('Random deal').should('be.checked');
    radio('Large print').should('be.checked');
  });

  it('deals a tall layout that fits an upright phone', () => {
    const [width, height] = [375, 667];
    cy.viewport(width, height);
    cy.visit('#/mahjong');
    expectChosen('Lighthouse', 144);
    press('Start');
    cy.findByRole('group', { name: 'Board' }).should(($board) => {
      const box = $board[0]!.getBoundingClientRect();
      expect(box.height).to.be.above(box.width);
      expect(
        [box.left, box.top, width - box.right, height - box.bottom].every((gap) => gap >= 0),
      ).to.equal(true);
    });
  });

  followsTheSharedRules(mahjong);
});
