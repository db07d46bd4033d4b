import { planOf } from './plan';

describe('the arguments of the benchmark', () => {
  it.each([
    [[], { solver: {}, shapes: ['spread', 'one-table'] }],
    [['deals'], { solver: { folder: 'deals' }, shapes: [] }],
    [['--solver'], { solver: {}, shapes: [] }],
    [['--scores'], { solver: null, shapes: ['spread', 'one-table'] }],
    [['--scores', 'one-table'], { solver: null, shapes: ['one-table'] }],
  ])('are read from %j', (given, plan) => {
    expect(planOf(given)).toEqual(plan);
  });

  it.each(['--help', 'one two', '--solver deals', '--scores heap', '--scores spread more'])(
    'are refused as "%s"',
    (given) => {
      expect(() => planOf(given.split(' '))).toThrow('Usage: npm run bench');
    },
  );
});
