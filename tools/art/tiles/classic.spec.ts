import { FACES } from '@parlour/mahjong/model';
import svgpath from 'svgpath';
import type { Mark } from '../drawing/marks';
import { CLASSIC } from './classic';
import { draw, TILE } from './drawing';

/** The points that the outlines pass through, with arcs cut into quarter turns. */
function pointsOf(marks: readonly Mark[]): { x: number; y: number }[] {
  const points: { x: number; y: number }[] = [];
  for (const { path } of marks) {
    svgpath(path)
      .unarc()
      .iterate((segment, _, x, y) => {
        if (segment[0] !== 'M') points.push({ x, y });
      });
  }
  return points;
}

describe.each(['dots', 'bamboo'] as const)('%s', (suit) => {
  it.each(['2', '3', '4', '5', '6', '7', '8', '9'] as const)(
    'the %s has that many pips, each in a place of its own',
    (rank) => {
      const { body } = CLASSIC[suit](rank);
      expect(body).toHaveLength(Number(rank));
      expect(new Set(body.map(({ path }) => path)).size).toBe(Number(rank));
    },
  );
});

it.each(FACES)('the picture on %s stays on the tile and clear of its index', (face) => {
  const { ground = [], body, detail = [], index = [] } = draw(CLASSIC, face);
  const corner = pointsOf(index);
  const right = Math.max(...corner.map(({ x }) => x)) + 2;
  const bottom = Math.max(...corner.map(({ y }) => y)) + 2;
  const picture = pointsOf([...ground, ...body, ...detail]);

  expect(corner).not.toHaveLength(0);
  expect(picture.filter(({ x, y }) => x < right && y < bottom)).toEqual([]);
  expect(picture.filter(({ x, y }) => Math.min(x, y, TILE.width - x, TILE.height - y) < 3)).toEqual(
    [],
  );
});

it('tiles that match by family share their frame and index, which the other family lacks', () => {
  const framesOf = (family: string) =>
    FACES.filter((face) => face.startsWith(family)).map((face) => {
      const { ground = [], index = [] } = draw(CLASSIC, face);
      return [...ground, ...index].map(({ path }) => path).join();
    });
  const [flowers, seasons] = [new Set(framesOf('flower')), new Set(framesOf('season'))];
  expect([flowers.size, seasons.size]).toEqual([1, 1]);
  expect(flowers).not.toEqual(seasons);
});
