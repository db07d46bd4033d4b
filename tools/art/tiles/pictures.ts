import { FACES, type Face } from '@parlour/mahjong/model';
import { pictureOf } from '../iconify';
import { sprite } from '../sprite';
import { TILE } from './drawing';

/** The picture on each face, by its name in Fluent Emoji Flat. */
const PICTURES: Readonly<Record<Face, string>> = {
  'dots-1': 'red-apple',
  'dots-2': 'banana',
  'dots-3': 'grapes',
  'dots-4': 'watermelon',
  'dots-5': 'lemon',
  'dots-6': 'cherries',
  'dots-7': 'pineapple',
  'dots-8': 'carrot',
  'dots-9': 'broccoli',
  'bamboo-1': 'cat-face',
  'bamboo-2': 'dog-face',
  'bamboo-3': 'pig-face',
  'bamboo-4': 'frog',
  'bamboo-5': 'owl',
  'bamboo-6': 'penguin',
  'bamboo-7': 'elephant',
  'bamboo-8': 'lady-beetle',
  'bamboo-9': 'butterfly',
  'characters-1': 'automobile',
  'characters-2': 'sailboat',
  'characters-3': 'rocket',
  'characters-4': 'locomotive',
  'characters-5': 'airplane',
  'characters-6': 'house',
  'characters-7': 'soccer-ball',
  'characters-8': 'crown',
  'characters-9': 'umbrella',
  'wind-east': 'spouting-whale',
  'wind-south': 'crab',
  'wind-west': 'snail',
  'wind-north': 'tropical-fish',
  'dragon-red': 'red-heart',
  'dragon-green': 'turtle',
  'dragon-white': 'anchor',
  'flower-plum': 'cherry-blossom',
  'flower-orchid': 'tulip',
  'flower-chrysanthemum': 'sunflower',
  'flower-bamboo': 'rose',
  'season-spring': 'seedling',
  'season-summer': 'sun',
  'season-autumn': 'maple-leaf',
  'season-winter': 'snowflake',
};

/** Tiles that match without being alike share a ground, which differs in shape as well as colour. */
const GROUNDS: Partial<Record<string, string>> = {
  flower:
    '<ellipse cx="30" cy="40" rx="26.5" ry="36" fill="#fff" stroke="#b0246d" stroke-width="4"/>',
  season: '<path d="M5 5H55V75H5z" fill="#1d3f7a"/>',
};

/** A sprite of faces for those who cannot tell the characters apart: one large picture on each. */
export function pictureTileSprite(): string {
  return sprite(
    FACES.map((face) => {
      const ground = GROUNDS[face.split('-')[0] ?? ''];
      const { width, body } = pictureOf(PICTURES[face]);
      const side = ground ? 44 : 56;
      const place = `translate(${(TILE.width - side) / 2} ${(TILE.height - side) / 2})scale(${side / width})`;
      return { id: face, ...TILE, body: `${ground ?? ''}<g transform="${place}">${body}</g>` };
    }),
  );
}
