const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
const SUITS = ['dots', 'bamboo', 'characters'] as const;
const WINDS = ['wind-east', 'wind-south', 'wind-west', 'wind-north'] as const;
const DRAGONS = ['dragon-red', 'dragon-green', 'dragon-white'] as const;
const FLOWERS = ['flower-plum', 'flower-orchid', 'flower-chrysanthemum', 'flower-bamboo'] as const;
const SEASONS = ['season-spring', 'season-summer', 'season-autumn', 'season-winter'] as const;

/** The picture on a tile: its family, a hyphen, and which of the family it is. */
export type Face =
  | `${(typeof SUITS)[number]}-${(typeof RANKS)[number]}`
  | (typeof WINDS | typeof DRAGONS | typeof FLOWERS | typeof SEASONS)[number];

/** Four faces that all match one another. */
export type Group = readonly [Face, Face, Face, Face];

const SUIT_FACES = SUITS.flatMap((suit) => RANKS.map((rank): Face => `${suit}-${rank}`));

/** The 144 tiles of a set, as 36 groups of four. */
export const GROUPS: readonly Group[] = [
  ...[...SUIT_FACES, ...WINDS, ...DRAGONS].map((face): Group => [face, face, face, face]),
  FLOWERS,
  SEASONS,
];

/** The 42 different pictures in a set. */
export const FACES: readonly Face[] = [...new Set(GROUPS.flat())];

/** A name that two faces share exactly when they match. */
export function groupOf(face: Face): string {
  if (face.startsWith('flower-')) return 'flowers';
  if (face.startsWith('season-')) return 'seasons';
  return face;
}

/** Identical faces match, as do any two flowers and any two seasons. */
export function matches(one: Face, other: Face): boolean {
  return groupOf(one) === groupOf(other);
}
