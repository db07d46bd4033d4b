import { DIFFICULTIES, difficultyOf, keyOf, shapeOf, type Layout } from '@parlour/mahjong/model';
import { compareOutcomes } from '@parlour/shared/rules';
import * as v from 'valibot';
import { isTall } from './tall';
import type { Tally } from './tally';

/** The least and the most tiles of each size. */
export const SIZES = { small: [0, 80], medium: [81, 140], large: [141, Infinity] } as const;

/** The orders of a shelf. `usual` is the one that it came in. */
export const SORTS = ['usual', 'name', 'size', 'difficulty', 'time'] as const;

/** Checks what comes back from a tab's storage. */
export const wantedSchema = v.object({
  shelf: v.picklist(['built-in', 'own']),
  search: v.string(),
  sort: v.picklist(SORTS),
  size: v.nullable(v.picklist(['small', 'medium', 'large'])),
  difficulty: v.nullable(v.picklist(DIFFICULTIES)),
  isTall: v.boolean(),
  isUnwon: v.boolean(),
  isFavourite: v.boolean(),
});

/** What the player is looking for in the gallery. */
export type Wanted = Readonly<v.InferOutput<typeof wantedSchema>>;

/** No search and no filter. */
export const ANYTHING = {
  search: '',
  size: null,
  difficulty: null,
  isTall: false,
  isUnwon: false,
  isFavourite: false,
} as const;

/** A layout, with all that is worked out once from it. */
export interface Entry {
  readonly key: string;
  readonly shape: string;
  readonly layout: Layout;
  /** Its name as the player reads it. */
  readonly name: string;
  readonly searchable: string;
  readonly isTall: boolean;
}

/** An entry, with what is known of it so far. */
export interface Card extends Entry {
  /** Null until it has been rated, and if it has no deal that can be won. */
  readonly winRate: number | null;
  readonly tally: Tally | null;
  readonly isFavourite: boolean;
}

/** The entry of a layout that is shown under a name. A search also finds its own name and its count of tiles. */
export function entryOf(layout: Layout, name: string): Entry {
  const searchable = folded(`${name} ${layout.name} ${layout.places.length}`);
  return {
    key: keyOf(layout),
    shape: shapeOf(layout),
    layout,
    name,
    searchable,
    isTall: isTall(layout),
  };
}

/** The cards that are wanted, in the order that is wanted. Equals keep their order. */
export function arrange(
  cards: readonly Card[],
  wanted: Wanted,
  compareNames: (one: string, other: string) => number,
): Card[] {
  const words = folded(wanted.search).split(/\s+/);
  const [least, most] = wanted.size ? SIZES[wanted.size] : [0, Infinity];
  const fits = ({
    searchable,
    layout: { places },
    winRate,
    tally,
    isTall,
    isFavourite,
  }: Card): boolean =>
    words.every((word) => searchable.includes(word)) &&
    places.length >= least &&
    places.length <= most &&
    (!wanted.difficulty || (winRate !== null && difficultyOf(winRate) === wanted.difficulty)) &&
    (!wanted.isTall || isTall) &&
    (!wanted.isUnwon || !tally?.wins) &&
    (!wanted.isFavourite || isFavourite);

  const orders: Record<Wanted['sort'], (one: Card, other: Card) => number> = {
    usual: () => 0,
    name: (one, other) => compareNames(one.name, other.name),
    size: (one, other) => one.layout.places.length - other.layout.places.length,
    difficulty: (one, other) => (other.winRate ?? -1) - (one.winRate ?? -1),
    time: ({ tally: one }, { tally: other }) =>
      one?.best && other?.best
        ? compareOutcomes(one.best, other.best)
        : Number(!one?.best) - Number(!other?.best),
  };
  return cards.filter(fits).sort(orders[wanted.sort]);
}

/** Text without its case or accents. */
function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
