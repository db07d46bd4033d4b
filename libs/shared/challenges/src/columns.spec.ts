import fc from 'fast-check';
import { fromColumns, toColumns } from './columns';

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 7, '', 'a', true),
    fc.array(tie('data'), { maxLength: 3 }),
    fc.array(fc.tuple(tie('data'), tie('data')), { maxLength: 3 }),
    fc.array(tie('row'), { maxLength: 3 }),
    tie('row'),
  ),
  row: fc.dictionary(fc.constantFrom('kind', 'pair', 'constructor'), tie('data'), {
    noNullPrototype: true,
  }),
}));

describe('columns', () => {
  it('hold tuples place by place, and records field by field', () => {
    const moves = [{ kind: 'remove', tile: 4 }, { kind: 'redo' }];
    expect(
      toColumns({
        places: [
          [0, 1],
          [0, 2],
        ],
        moves,
      }),
    ).toEqual({
      places: {
        '|': [
          [0, 0],
          [1, 2],
        ],
      },
      moves: { '|': { kind: ['remove', 'redo'], tile: [4, null] } },
    });
  });

  it('give back any data as it was', () => {
    const survives = fc.property(data, (value) => {
      expect(fromColumns(JSON.parse(JSON.stringify(toColumns(value))))).toEqual(value);
    });
    fc.assert(survives, { seed: 1, numRuns: 2000 });
  });

  it.each([null, 3, [], [[1], [1, 2]], { kind: 'redo' }])('refuse %j as a table', (table) => {
    expect(() => fromColumns({ '|': table })).toThrow();
  });
});
