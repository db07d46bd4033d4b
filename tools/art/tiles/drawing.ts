import type { Face } from '@parlour/mahjong/model';
import { glyph, LEGIBLE } from '../drawing/lettering';
import { fill, type Mark } from '../drawing/marks';

/** The size of a face, in the units that every drawing uses. */
export const TILE = { width: 60, height: 80 } as const;

/** The centre of the mark in a classic face's top left corner. */
export const CORNER = { x: 8.5, y: 9.5 } as const;

/** A face as layers, bottom first. Marks of one paint are merged within a layer. */
export interface Drawing {
  readonly ground?: readonly Mark[];
  readonly body: readonly Mark[];
  readonly detail?: readonly Mark[];
  readonly index?: readonly Mark[];
}

/** Which members a family has: `Member<'wind'>` is `'east' | 'south' | 'west' | 'north'`. */
export type Member<Family extends string, Each = Face> = Each extends `${Family}-${infer Name}`
  ? Name
  : never;

/** A suit tile's number, as it is written in the name of its face. */
export type Rank = Member<'dots'>;

/** How a set of tiles draws each family. */
export type TileSet = {
  readonly [Family in FamilyOf<Face>]: (member: Member<Family>) => Drawing;
};

type FamilyOf<Each> = Each extends `${infer Family}-${string}` ? Family : never;

/** Looks up a face's family in the set and has it draw that member. */
export function draw(set: TileSet, face: Face): Drawing {
  // A face's name is its family and one of that family's members, which `split` cannot know.
  const [family, member] = face.split('-') as [keyof TileSet, never];
  return set[family](member);
}

/** A small letter or digit in the top left corner. */
export function cornerIndex(colour: string, character: string): Mark[] {
  const width = character === 'W' ? 13 : 16;
  return [fill(colour, glyph(LEGIBLE, character, { ...CORNER, size: 16, width }))];
}
