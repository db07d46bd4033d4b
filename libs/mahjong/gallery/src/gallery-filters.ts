import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { SIZES, type Wanted } from '@parlour/mahjong/layouts';
import { DIFFICULTY_NAMES } from '@parlour/mahjong/view';
import { Icon } from '@parlour/shared/controls';

interface Menu {
  readonly field: 'sort' | 'size' | 'difficulty';
  readonly label: string;
  readonly items: readonly (readonly [value: string | null, text: string])[];
}

/** The search, the sort and the filters. On a phone all but the search are folded away. */
@Component({
  selector: 'pl-gallery-filters',
  imports: [Icon],
  templateUrl: './gallery-filters.html',
  styleUrl: './gallery-filters.css',
  host: { role: 'search' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GalleryFilters {
  readonly wanted = input.required<Wanted>();
  readonly changed = output<Partial<Wanted>>();

  protected readonly isUnfolded = signal(false);
  protected readonly menus: readonly Menu[] = [
    {
      field: 'sort',
      label: $localize`Sort by`,
      items: [
        ['usual', $localize`Usual order`],
        ['name', $localize`Name`],
        ['size', $localize`Fewest tiles`],
        ['difficulty', $localize`Easiest`],
        ['time', $localize`Best time`],
      ],
    },
    {
      field: 'size',
      label: $localize`Size`,
      items: [
        [null, $localize`Any size`],
        ['small', $localize`Up to ${SIZES.small[1]}:most: tiles`],
        ['medium', $localize`${SIZES.medium[0]}:least: to ${SIZES.medium[1]}:most: tiles`],
        ['large', $localize`Over ${SIZES.medium[1]}:least: tiles`],
      ],
    },
    {
      field: 'difficulty',
      label: $localize`Difficulty`,
      items: [[null, $localize`Any difficulty`], ...Object.entries(DIFFICULTY_NAMES)],
    },
  ];
  protected readonly switches = [
    { field: 'isTall', label: $localize`Tall` },
    { field: 'isUnwon', label: $localize`Not won yet` },
    { field: 'isFavourite', label: $localize`Favourites` },
  ] as const;
  /** How many filters are on, which shows while they are folded away. */
  protected readonly count = computed(() => {
    const { size, difficulty, isTall, isUnwon, isFavourite } = this.wanted();
    return [size, difficulty, isTall, isUnwon, isFavourite].filter(Boolean).length;
  });

  protected set(field: keyof Wanted, value: unknown): void {
    this.changed.emit({ [field]: value });
  }
}
