import { expectUniform, forAll, seeds } from '@parlour/shared/testing';
import fc from 'fast-check';
import { placeBanana, trailCell } from './banana';
import type { Cell } from './field';

const upTo = (count: number) => [...Array(count).keys()];
const nameOf = ({ column, row }: Cell) => `${column},${row}`;
const distance = (one: Cell, other: Cell) =>
  Math.abs(one.column - other.column) + Math.abs(one.row - other.row);

const FIELD = upTo(17).flatMap((row) => upTo(17).map((column) => ({ column, row })));

describe("a seed's trail", () => {
  it.each([0, 1, 10])('has cell %i anywhere on the field, uniformly', (k) => {
    const cells = upTo(15_000).map((seed) => nameOf(trailCell(seed, k)));
    expect(new Set(cells)).toEqual(new Set(FIELD.map(nameOf)));
    expectUniform(cells, 289);
  });

  it('never has the same cell twice running', () => {
    const repeats = upTo(15_000).filter(
      (seed) => distance(trailCell(seed, seed % 12), trailCell(seed, (seed % 12) + 1)) === 0,
    );
    expect(repeats).toEqual([]);
  });
});

describe('the k-th banana', () => {
  it('lies on the k-th cell of the trail, whenever it comes and wherever else the monkey is', () => {
    const cases = fc.tuple(seeds, fc.nat(20), fc.nat(30_000), fc.constantFrom(...FIELD));
    forAll(cases, ([seed, number, movesAt, monkey]) => {
      const cell = trailCell(seed, number);
      fc.pre(distance(cell, monkey) > 0);
      expect(placeBanana(seed, number, movesAt, [monkey])).toEqual({ number, cell, movesAt });
    });
  });

  it('shifts off the monkey to a free neighbouring cell, even at an edge or in a corner', () => {
    const seedFor = new Map(upTo(5000).map((seed) => [nameOf(trailCell(seed, 2)), seed]));
    for (const monkey of FIELD) {
      const neighbours = FIELD.filter((cell) => distance(cell, monkey) === 1);
      for (const lastBanana of neighbours) {
        const { cell } = placeBanana(seedFor.get(nameOf(monkey))!, 2, 0, [monkey, lastBanana]);
        expect(neighbours.filter((other) => other !== lastBanana)).toContainEqual(cell);
      }
    }
  });
});
