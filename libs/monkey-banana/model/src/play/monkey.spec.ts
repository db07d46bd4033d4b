import { DIRECTIONS } from './field';
import { MonkeyState, notify, type Monkey } from './monkey';

const idle: Monkey = Object.freeze({ cell: { column: 5, row: 9 }, facing: 'left', state: 'idle' });
const moving: Monkey = Object.freeze({ ...idle, state: 'move' });

describe('the base state', () => {
  it.each([
    'keyUpPressed',
    'keyDownPressed',
    'keyLeftPressed',
    'keyRightPressed',
    'keyReleased',
  ] as const)('ignores %s', (event) => {
    expect(new MonkeyState()[event](idle)).toBe(idle);
    expect(new MonkeyState()[event](moving)).toBe(moving);
  });
});

describe('an idle monkey', () => {
  it.each([
    ['up', 5, 8],
    ['down', 5, 10],
    ['left', 4, 9],
    ['right', 6, 9],
  ] as const)('answers %s by stepping one cell and becoming Move', (facing, column, row) => {
    expect(notify(idle, facing)).toEqual({ cell: { column, row }, facing, state: 'move' });
  });

  it.each([
    ['up', { column: 5, row: 1 }, { column: 5, row: 0 }],
    ['down', { column: 5, row: 15 }, { column: 5, row: 16 }],
    ['left', { column: 1, row: 9 }, { column: 0, row: 9 }],
    ['right', { column: 15, row: 9 }, { column: 16, row: 9 }],
  ] as const)('going %s reaches the edge of 17 by 17 cells, and is stopped', (way, near, edge) => {
    expect(notify({ ...idle, cell: near }, way).cell).toEqual(edge);
    expect(notify({ ...idle, cell: edge }, way).cell).toEqual(edge);
  });

  it('ignores the release', () => {
    expect(notify(idle, 'released')).toBe(idle);
  });
});

describe('a moving monkey', () => {
  it.each(DIRECTIONS)('ignores %s', (direction) => {
    expect(notify(moving, direction)).toBe(moving);
  });

  it('answers the release by becoming Idle where it stands', () => {
    expect(notify(moving, 'released')).toEqual(idle);
  });
});
