import type { Outcome } from '@parlour/shared/rules';
import {
  ANYTHING,
  arrange,
  builtInLayouts,
  entryOf,
  sumOf,
  talliesByLayout,
  type Card,
  type Wanted,
} from '.';

const win = (seconds: number, helped = 0): Outcome => ({
  result: 'win',
  score: 1,
  rank: [helped, 0, seconds * 1000],
  kind: 'cleared',
});
const layoutOf = (name: string) => builtInLayouts().find(({ id }) => id === name)!;
const card = (id: string, more: Partial<Card> = {}): Card => {
  const { layout, winRate } = layoutOf(id);
  return {
    ...entryOf(layout, id === 'dragon' ? 'Dragón' : layout.name),
    winRate,
    tally: null,
    isFavourite: false,
    ...more,
  };
};
const CARDS = [
  card('turtle', { tally: { games: 3, wins: 0, best: null } }),
  card('kite', { tally: { games: 1, wins: 1, best: win(90) } }),
  card('dragon', { isFavourite: true, winRate: null }),
  card('cat', { tally: { games: 1, wins: 1, best: win(60) } }),
];

it.each<[Partial<Wanted>, string]>([
  [{}, 'Turtle Kite Dragón Cat'],
  [{ search: ' DRAGÓ ' }, 'Dragón'],
  [{ search: 'tur 144' }, 'Turtle'],
  [{ search: '.*' }, ''],
  [{ size: 'small' }, 'Kite'],
  [{ size: 'medium' }, 'Cat'],
  [{ difficulty: 'easy' }, 'Kite Cat'],
  [{ isTall: true }, 'Kite Cat'],
  [{ isUnwon: true }, 'Turtle Dragón'],
  [{ isFavourite: true }, 'Dragón'],
  [{ sort: 'name' }, 'Cat Dragón Kite Turtle'],
  [{ sort: 'size' }, 'Kite Cat Turtle Dragón'],
  [{ sort: 'difficulty' }, 'Kite Cat Turtle Dragón'],
  [{ sort: 'time' }, 'Cat Kite Turtle Dragón'],
])('the shelf for %j is "%s"', (wanted, names) => {
  const shelf = arrange(
    CARDS,
    { ...ANYTHING, shelf: 'built-in', sort: 'usual', ...wanted },
    new Intl.Collator('en').compare,
  );
  expect(shelf.map(({ name }) => name).join(' ')).toBe(names);
});

it('a layout has one tally, whose best time is of a deal that the player had not seen', () => {
  const [{ layout }, { layout: other }] = [layoutOf('kite'), layoutOf('cat')];
  const tallies = [
    ...talliesByLayout([
      { seeding: 'daily', layout, games: 1, wins: 0, best: null },
      { seeding: 'daily', layout: other, games: 1, wins: 1, best: win(200) },
      { seeding: 'random', layout, games: 2, wins: 1, best: win(40, 1) },
      { seeding: 'random', layout: { ...layout, name: 'Copy' }, games: 2, wins: 1, best: win(90) },
      { seeding: 'fixed', layout, games: 1, wins: 1, best: win(5) },
    ]).values(),
  ];
  expect(tallies).toMatchObject([
    { games: 5, wins: 3, best: win(90) },
    { layout: null, games: 2, wins: 1 },
  ]);
  expect(sumOf(tallies)).toMatchObject({ games: 7, wins: 4 });
});
