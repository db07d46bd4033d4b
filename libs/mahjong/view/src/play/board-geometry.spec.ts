import { builtInLayouts } from '@parlour/mahjong/layouts';
import { neighboursOf } from '@parlour/mahjong/model';
import { geometryOf } from './board-geometry';

it.each(builtInLayouts())(
  'on $id, only a tile that lies on another can hide its middle',
  ({ layout: { places } }) => {
    const { spots } = geometryOf(places);
    const hidden = spots.flatMap(({ left, top, layer }, tile) => {
      const [x, y] = [left + 0.5, top + 2 / 3];
      const over = [...spots.keys()].filter((other) => {
        const spot = spots[other]!;
        return (
          spot.layer > layer &&
          x >= spot.left &&
          x <= spot.left + 1.125 &&
          y >= spot.top &&
          y <= spot.top + 4 / 3 + 0.125
        );
      });
      return over.filter((other) => !neighboursOf(places)[tile]!.above.includes(other));
    });
    expect(hidden).toEqual([]);
  },
);
