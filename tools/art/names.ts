/** The controls in `icons.svg`, by their names in Lucide. */
export const ICONS: readonly string[] = [
  'arrow-down',
  'arrow-left',
  'arrow-right',
  'arrow-up',
  'check',
  'chevron-right',
  'delete',
  'download',
  'eye',
  'folder-open',
  'house',
  'lightbulb',
  'pause',
  'play',
  'plus',
  'redo-2',
  'rotate-ccw',
  'shuffle',
  'skip-forward',
  'trash-2',
  'undo-2',
  'x',
  'zoom-in',
  'zoom-out',
];

/** The pictures in `pictures.svg`: our id, then the name in Fluent Emoji Flat. */
export const PICTURES: Readonly<Record<string, string>> = {
  banana: 'banana',
  lizard: 'lizard',
  monkey: 'monkey',
  'palm-tree': 'palm-tree',
  paper: 'raised-hand',
  rock: 'raised-fist',
  scissors: 'victory-hand',
  spock: 'vulcan-salute',
};
