import { FACES } from '@parlour/mahjong/model';
import { toElements } from '../drawing/marks';
import { sprite } from '../sprite';
import { draw, TILE, type TileSet } from './drawing';

/** A sprite of all the set's faces, each under its name in the rules. */
export function tileSprite(set: TileSet): string {
  return sprite(
    FACES.map((face) => {
      const { ground = [], body, detail = [], index = [] } = draw(set, face);
      return { id: face, ...TILE, body: [ground, body, detail, index].map(toElements).join('') };
    }),
  );
}
