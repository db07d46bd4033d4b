import type { Face, MahjongOptions } from '@parlour/mahjong/model';

/** A face as it is spoken: "3 of bamboo", "east wind", "plum flower". */
export function nameOf(face: Face): string {
  const [family = '', member = ''] = face.split('-');
  return /\d/.test(member) ? `${member} of ${family}` : `${member} ${family}`;
}

/** The options in a few words: "Turtle, winnable deal". */
export function describeMahjongOptions({ layout, dealing }: MahjongOptions): string {
  return `${layout.name}, ${dealing} deal`;
}
