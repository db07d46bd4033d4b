import type { Board, Face, MahjongOptions, Pair } from '@parlour/mahjong/model';
import { itemAt } from '@parlour/shared/rules';

/** A face as it is spoken: "3 of bamboo", "east wind", "plum flower". */
export function nameOf(face: Face): string {
  const [family = '', member = ''] = face.split('-');
  return /\d/.test(member) ? `${member} of ${family}` : `${member} ${family}`;
}

/** A pair as it stands inside a sentence: "the 3 of bamboo pair", "the plum flower and the orchid flower". */
export function describePair({ faces }: Board, [one, other]: Pair): string {
  const [first, second] = [nameOf(itemAt(faces, one)), nameOf(itemAt(faces, other))];
  return first === second ? `the ${first} pair` : `the ${first} and the ${second}`;
}

/** The options in a few words: "Turtle, winnable deal". */
export function describeMahjongOptions({ layout, dealing, mode }: MahjongOptions): string {
  return `${layout.name}, ${dealing} deal${mode === 'relaxed' ? ', Relaxed' : ''}`;
}
