import { computed, inject, signal } from '@angular/core';
import { LibraryController } from '@parlour/mahjong/controller';
import {
  ANYTHING,
  arrange,
  builtInLayouts,
  entryOf,
  wantedSchema,
  type Card,
  type Entry,
  type Wanted,
} from '@parlour/mahjong/layouts';
import type { Layout } from '@parlour/mahjong/model';
import { FAVOURITES } from '@parlour/mahjong/settings';
import { randomSeed } from '@parlour/shared/playthrough';
import { CurrentPlayer, PreferenceDao } from '@parlour/shared/preferences';
import { TabStorage } from '@parlour/shared/storage';
import * as v from 'valibot';
import { compareNames, watchOwnLayouts } from './own-layouts';
import { Ratings } from './ratings';
import { watchTallies } from './tallies';

const WANTED = 'mahjong.gallery';

/** A library of up to this many is rated unasked. A larger one waits for a filter or a sort that needs it. */
const RATED_UNASKED = 24;

/** The gallery's two shelves, as the player has searched and sorted them. It lives as long as its screen. */
export class GalleryController {
  private readonly library = inject(LibraryController);
  private readonly player = inject(CurrentPlayer);
  private readonly preferences = inject(PreferenceDao);
  private readonly tab = inject(TabStorage);
  private readonly ratings = inject(Ratings);
  private readonly tallies = watchTallies();
  private readonly stored = watchOwnLayouts();
  private readonly search = signal(this.recall());

  private readonly builtIn = computed(() => {
    const rank = ({ isTall }: Entry): number => Number(this.library.isUpright() && !isTall);
    return builtInLayouts()
      .map(({ layout, winRate }) => ({ ...entryOf(layout, this.nameOf(layout)), winRate }))
      .sort((one, other) => rank(one) - rank(other));
  });
  private readonly own = computed(() => {
    const builtIn = new Set(this.builtIn().map(({ key }) => key));
    return this.stored().entries.filter(({ key }) => !builtIn.has(key));
  });
  private readonly favourites = computed(() => {
    this.preferences.revision();
    return new Set(this.player.read(FAVOURITES.key, (keys) => v.is(v.array(v.string()), keys)));
  });

  /** What the player is looking for. It is kept for as long as the tab. */
  readonly wanted = this.search.asReadonly();
  /** The cards that are wanted, on each shelf. */
  readonly shelves = computed(() => ({
    'built-in': this.cardsOf(this.builtIn()),
    own: this.cardsOf(
      this.own().map((entry) => ({
        ...entry,
        winRate: this.ratings.byShape().get(entry.shape) ?? null,
      })),
    ),
  }));
  readonly hasOwn = computed(() => this.own().length > 0);
  /** How many of the player's layouts have yet to be read. */
  readonly unread = computed(() => this.stored().unread);
  /** How many have yet to be rated. */
  readonly unrated = this.ratings.workThrough(
    computed(() => {
      const { difficulty, sort } = this.wanted();
      return difficulty || sort === 'difficulty' || this.own().length <= RATED_UNASKED
        ? this.own()
        : [];
    }),
  );

  /** @param nameOf What a built-in layout is called on screen. */
  constructor(private readonly nameOf: (layout: Layout) => string) {}

  /** Changes some of what is looked for. */
  want(changes: Partial<Wanted>): void {
    this.search.update((wanted) => ({ ...wanted, ...changes }));
    this.tab.write(WANTED, this.wanted());
  }

  /** Turns to the player's own shelf, with nothing on it hidden. */
  showOwn(): void {
    this.want({ ...ANYTHING, shelf: 'own' });
  }

  /** Makes a layout one of the player's favourites, or one no more. */
  toggleFavourite(key: string): void {
    const keys = new Set(this.favourites());
    if (!keys.delete(key)) keys.add(key);
    this.player.write(FAVOURITES.key, [...keys]);
  }

  /** Any one of some cards. */
  anyOf(cards: readonly Card[]): Card | undefined {
    return cards[randomSeed() % cards.length];
  }

  private cardsOf(entries: readonly (Entry & Pick<Card, 'winRate'>)[]): Card[] {
    const cards = entries.map((entry) => ({
      ...entry,
      tally: this.tallies().get(entry.shape) ?? null,
      isFavourite: this.favourites().has(entry.key),
    }));
    return arrange(cards, this.wanted(), compareNames);
  }

  private recall(): Wanted {
    const kept = this.tab.read(WANTED);
    return v.is(wantedSchema, kept) ? kept : { ...ANYTHING, shelf: 'built-in', sort: 'usual' };
  }
}
