/** The colour of the tile that the app draws under a face. */
export const IVORY = '#fbf5e4';

/** Paints dark enough to carry meaning on ivory: each has a contrast of at least 4.5 to 1. */
export const DARK = {
  ink: '#1b2230',
  red: '#b81d24',
  green: '#0d6b3c',
  blue: '#17458f',
  plum: '#8f1d5e',
  bark: '#5c3a24',
} as const;

/** Paints for ornament and for pictures on a dark ground. */
export const LIGHT = {
  gold: '#f5bd3a',
  amber: '#d9730d',
  flame: '#ff8f4d',
  lime: '#b4e06e',
  blush: '#fce1e4',
} as const;
