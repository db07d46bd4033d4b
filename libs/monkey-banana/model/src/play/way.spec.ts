import { startChase } from './chase';
import { wayOf } from './way';

it.each([
  [5, 10, '3 left, 2 down'],
  [12, 7, '4 right, 1 up'],
  [8, 0, '8 up'],
])('on an open field the way from the centre to column %i, row %i is %s', (column, row, way) => {
  const chase = startChase({ mode: 'classic' }, 1);
  const monkey = { ...chase.monkey, cell: { column: 8, row: 8 }, facing: 'down' } as const;
  const legs = wayOf({ ...chase, monkey, banana: { ...chase.banana, cell: { column, row } } });
  expect(legs.map(({ steps, direction }) => `${steps} ${direction}`).join(', ')).toBe(way);
});
