import { FACES } from '@parlour/mahjong/model';
import { nameOf, tileSetInUse } from './face-names';

it('a tile is named by what the player sees on it', () => {
  expect(nameOf('dots-1')).toBe('1 of dots');
  tileSetInUse.set('pictures');
  expect(nameOf('dots-1')).toBe('apple');
  expect(new Set(FACES.map(nameOf)).size).toBe(FACES.length);
});
