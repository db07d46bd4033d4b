import { planOf } from './plan';

describe('the arguments of the benchmark', () => {
  it.each([
    [
      [],
      {
        solver: {},
        saves: true,
        rooms: true,
        shapes: ['spread', 'one-table'],
        parts: ['load', 'input', 'work', 'heap', 'household'],
      },
    ],
    [['--browser', 'input'], { solver: null, shapes: [], parts: ['input'] }],
    [
      ['--peer', '2048'],
      { solver: null, shapes: [], peer: { folder: '2048', races: ['load', 'input'] } },
    ],
    [
      ['--peer', '2048', 'input'],
      { solver: null, shapes: [], peer: { folder: '2048', races: ['input'] } },
    ],
    [['deals'], { solver: { folder: 'deals' }, shapes: [] }],
    [['--solver'], { solver: {}, shapes: [] }],
    [['--saves'], { solver: null, saves: true, shapes: [] }],
    [['--rooms'], { solver: null, rooms: true, shapes: [] }],
    [['--scores'], { solver: null, shapes: ['spread', 'one-table'] }],
    [['--scores', 'one-table'], { solver: null, shapes: ['one-table'] }],
  ])('are read from %j', (given, plan) => {
    expect(planOf(given)).toEqual({ saves: false, rooms: false, parts: [], ...plan });
  });

  it.each([
    '--help',
    'one two',
    '--peer',
    '--peer 2048 heap',
    '--solver deals',
    '--scores heap',
    '--browser spread',
    '--scores spread more',
  ])('are refused as "%s"', (given) => {
    expect(() => planOf(given.split(' '))).toThrow('Usage: npm run bench');
  });
});
