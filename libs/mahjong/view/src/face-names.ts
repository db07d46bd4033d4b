import { signal } from '@angular/core';
import type { Face, TileSet } from '@parlour/mahjong/model';

/** The names of the tiles that have no number. */
const HONOURS: Partial<Record<Face, string>> = {
  'wind-east': $localize`east wind`,
  'wind-south': $localize`south wind`,
  'wind-west': $localize`west wind`,
  'wind-north': $localize`north wind`,
  'dragon-red': $localize`red dragon`,
  'dragon-green': $localize`green dragon`,
  'dragon-white': $localize`white dragon`,
  'flower-plum': $localize`plum flower`,
  'flower-orchid': $localize`orchid flower`,
  'flower-chrysanthemum': $localize`chrysanthemum flower`,
  'flower-bamboo': $localize`bamboo flower`,
  'season-spring': $localize`spring season`,
  'season-summer': $localize`summer season`,
  'season-autumn': $localize`autumn season`,
  'season-winter': $localize`winter season`,
};

/** What the picture set has in place of a face. Its seasons are still seasons. */
const PICTURES: Partial<Record<Face, string>> = {
  'dots-1': $localize`:picture tile|:apple`,
  'dots-2': $localize`:picture tile|:banana`,
  'dots-3': $localize`:picture tile|:grapes`,
  'dots-4': $localize`:picture tile|:watermelon`,
  'dots-5': $localize`:picture tile|:lemon`,
  'dots-6': $localize`:picture tile|:cherries`,
  'dots-7': $localize`:picture tile|:pineapple`,
  'dots-8': $localize`:picture tile|:carrot`,
  'dots-9': $localize`:picture tile|:broccoli`,
  'bamboo-1': $localize`:picture tile|:cat`,
  'bamboo-2': $localize`:picture tile|:dog`,
  'bamboo-3': $localize`:picture tile|:pig`,
  'bamboo-4': $localize`:picture tile|:frog`,
  'bamboo-5': $localize`:picture tile|:owl`,
  'bamboo-6': $localize`:picture tile|:penguin`,
  'bamboo-7': $localize`:picture tile|:elephant`,
  'bamboo-8': $localize`:picture tile|:ladybird`,
  'bamboo-9': $localize`:picture tile|:butterfly`,
  'characters-1': $localize`:picture tile|:car`,
  'characters-2': $localize`:picture tile|:boat`,
  'characters-3': $localize`:picture tile|:rocket`,
  'characters-4': $localize`:picture tile|:train`,
  'characters-5': $localize`:picture tile|:plane`,
  'characters-6': $localize`:picture tile|:house`,
  'characters-7': $localize`:picture tile|:football`,
  'characters-8': $localize`:picture tile|:crown`,
  'characters-9': $localize`:picture tile|:umbrella`,
  'wind-east': $localize`:picture tile|:whale`,
  'wind-south': $localize`:picture tile|:crab`,
  'wind-west': $localize`:picture tile|:snail`,
  'wind-north': $localize`:picture tile|:fish`,
  'dragon-red': $localize`:picture tile|:heart`,
  'dragon-green': $localize`:picture tile|:turtle`,
  'dragon-white': $localize`:picture tile|:anchor`,
  'flower-plum': $localize`:picture tile|:blossom flower`,
  'flower-orchid': $localize`:picture tile|:tulip flower`,
  'flower-chrysanthemum': $localize`:picture tile|:sunflower`,
  'flower-bamboo': $localize`:picture tile|:rose flower`,
};

/** The tiles that the player sees, by which every sentence about one names it. */
export const tileSetInUse = signal<TileSet>('classic');

/** A face as it is spoken: "3 of bamboo", "east wind", "plum flower". */
export function nameOf(face: Face): string {
  const picture = tileSetInUse() === 'pictures' && PICTURES[face];
  if (picture) return picture;
  const rank = face.slice(-1);
  if (face.startsWith('dots-')) return $localize`${rank}:rank: of dots`;
  if (face.startsWith('bamboo-')) return $localize`${rank}:rank: of bamboo`;
  return HONOURS[face] ?? $localize`${rank}:rank: of characters`;
}
