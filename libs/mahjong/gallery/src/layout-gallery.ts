import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { ANYTHING, type Card, type Wanted } from '@parlour/mahjong/layouts';
import { keyOf, type Layout } from '@parlour/mahjong/model';
import { Icon } from '@parlour/shared/controls';
import { ChoiceGroup, Dialog, type Choice } from '@parlour/shared/ui';
import { plural } from '@parlour/shared/wording';
import { GalleryFilters } from './gallery-filters';
import { LayoutCard } from './layout-card';
import { WhenSeen } from './when-seen';

/** A shelf can hold thousands of layouts, so it grows by this many as its end comes into view. */
const PAGE = 24;

/** The shelves of layouts, under their search and their buttons, which its children join. */
@Component({
  selector: 'pl-layout-gallery',
  imports: [ChoiceGroup, Dialog, GalleryFilters, Icon, LayoutCard, WhenSeen],
  templateUrl: './layout-gallery.html',
  styleUrl: './layout-gallery.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LayoutGallery {
  readonly shelves = input.required<Readonly<Record<Wanted['shelf'], readonly Card[]>>>();
  readonly wanted = input.required<Wanted>();
  readonly chosen = input.required<Layout | null>();
  /** Whether the player has layouts of their own, even if none is wanted. */
  readonly hasOwn = input.required<boolean>();
  /** How many of those have yet to be read, and to be rated. */
  readonly unread = input(0);
  readonly unrated = input(0);
  readonly wantedChanged = output<Partial<Wanted>>();
  readonly picked = output<Layout>();
  readonly edited = output<string>();
  readonly starred = output<string>();
  /** Asks for any one of the cards on show. */
  readonly surpriseRequested = output<readonly Card[]>();
  readonly removed = output<string[]>();

  protected readonly anything = ANYTHING;
  protected readonly page = PAGE;
  protected readonly chosenKey = computed(() => {
    const chosen = this.chosen();
    return chosen && keyOf(chosen);
  });
  protected readonly shelfChoices = computed((): Choice<Wanted['shelf']>[] => [
    {
      value: 'built-in',
      label: $localize`Built in`,
      detail: countLayouts(this.shelves()['built-in'].length),
    },
    { value: 'own', label: $localize`My layouts`, detail: countLayouts(this.shelves().own.length) },
  ]);
  /** A search that finds nothing on one shelf shows what it finds on the other. */
  protected readonly shelf = computed(() => {
    const [{ shelf }, shelves] = [this.wanted(), this.shelves()];
    const other = shelf === 'own' ? 'built-in' : 'own';
    return shelves[shelf].length === 0 && shelves[other].length > 0 ? other : shelf;
  });
  protected readonly cards = computed(() => this.shelves()[this.shelf()]);
  protected readonly limit = linkedSignal({ source: this.wanted, computation: () => PAGE });
  protected readonly status = computed(() => {
    if (this.unread() > 0) return $localize`Reading your layouts…`;
    if (this.unrated() > 0 && this.wanted().difficulty)
      return $localize`Finding out how hard your layouts are… About ${Math.ceil(this.unrated() / 50) * 50}:count: to go.`;
    return this.cards().length === 0 ? $localize`No layout matches that search.` : '';
  });

  /** The keys that are ticked, or null while the player is not removing layouts. */
  protected readonly ticks = linkedSignal<string, ReadonlySet<string> | null>({
    source: this.shelf,
    computation: () => null,
  });
  /** Only what is on the shelf is removed, so a search can hide no ticked layout that will go. */
  protected readonly toRemove = computed(() =>
    this.cards().flatMap(({ key }) => (this.ticks()?.has(key) ? key : [])),
  );
  protected readonly isAsking = signal(false);
  protected readonly question = computed(() =>
    plural(
      this.toRemove().length,
      $localize`{count, plural, one {Remove this layout?} other {Remove # layouts?}}`,
    ),
  );

  protected press({ key, layout }: Card): void {
    if (this.ticks() === null) {
      this.picked.emit(layout);
      return;
    }
    const ticks = new Set(this.ticks());
    if (!ticks.delete(key)) ticks.add(key);
    this.ticks.set(ticks);
  }

  protected toggleRemoving(): void {
    this.ticks.update((ticks) => (ticks ? null : new Set()));
  }

  protected tickAll(): void {
    this.ticks.set(new Set(this.cards().map(({ key }) => key)));
  }

  protected remove(): void {
    this.removed.emit(this.toRemove());
    this.isAsking.set(false);
    this.ticks.set(null);
  }
}

function countLayouts(count: number): string {
  return plural(count, $localize`{count, plural, one {# layout} other {# layouts}}`);
}
