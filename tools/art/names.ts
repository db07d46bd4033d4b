import type { FACES } from '@parlour/shared/rules';

/** The controls in `icons.svg`, by their names in Lucide. */
export const ICONS: readonly string[] = [
  'arrow-down',
  'arrow-left',
  'arrow-right',
  'arrow-up',
  'calendar-check',
  'calendar-days',
  'check',
  'chevron-left',
  'chevron-right',
  'circle-question-mark',
  'copy',
  'delete',
  'download',
  'eraser',
  'eye',
  'eye-off',
  'flame',
  'flip-horizontal-2',
  'flip-vertical-2',
  'folder-open',
  'ghost',
  'grid-2x2',
  'house',
  'lightbulb',
  'list',
  'lock',
  'move',
  'pause',
  'pencil',
  'play',
  'plus',
  'printer',
  'redo-2',
  'rotate-ccw',
  'settings',
  'share-2',
  'shrink',
  'shuffle',
  'skip-forward',
  'star',
  'step-back',
  'step-forward',
  'swords',
  'trash-2',
  'trophy',
  'undo-2',
  'user',
  'user-plus',
  'users',
  'volume-2',
  'volume-x',
  'wand',
  'x',
  'zoom-in',
  'zoom-out',
];

/** The pictures in `pictures.svg`: our id, then the name in Fluent Emoji Flat. */
export const PICTURES: Readonly<Record<string, string>> = {
  banana: 'banana',
  bullseye: 'bullseye',
  die: 'game-die',

  hibiscus: 'hibiscus',
  lizard: 'lizard',
  monkey: 'monkey',
  'palm-tree': 'palm-tree',
  paper: 'raised-hand',
  parrot: 'parrot',
  rock: 'raised-fist',
  scissors: 'victory-hand',
  spock: 'vulcan-salute',
};

/** The pictures in `modes.svg`, which are all that Word Scramble loads. */
export const MODES: Readonly<Record<string, string>> = {
  ear: 'ear',
  stopwatch: 'stopwatch',
  teacup: 'hot-beverage',
};

/** The pictures in `extras.svg`, which only the games' further modes load. */
export const EXTRAS: Readonly<Record<string, string>> = {
  crab: 'crab',
  tent: 'circus-tent',
  key: 'key',
  compass: 'compass',
  star: 'star',
};

/** The faces in `rivals.svg`, by the rivals' ids. */
export const RIVALS: Readonly<Record<string, string>> = {
  bear: 'bear',
  hamster: 'hamster',
  parrot: 'parrot',
  lion: 'lion',
  raccoon: 'raccoon',
  robot: 'robot',
  mystery: 'performing-arts',
};

/** Those that are also in `posters.svg`, which every screen loads. */
export const POSTERS: readonly string[] = [
  'banana',
  'die',
  'monkey',
  'palm-tree',
  'rock',
  'scissors',
];

/** The players' pictures in `faces.svg`, likewise. */
export const PORTRAITS: Readonly<Record<(typeof FACES)[number], string>> = {
  fox: 'fox',
  cat: 'cat-face',
  dog: 'dog-face',
  panda: 'panda',
  frog: 'frog',
  owl: 'owl',
  penguin: 'penguin',
  tiger: 'tiger-face',
  rabbit: 'rabbit-face',
  octopus: 'octopus',
  unicorn: 'unicorn',
  turtle: 'turtle',
};
