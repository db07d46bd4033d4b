import { ChangeDetectionStrategy, Component, computed, input, model, output } from '@angular/core';
import { Icon } from '@parlour/shared/controls';
import { SEEDINGS, type ListedTable, type Seeding } from '@parlour/shared/rules';
import type { Guide } from '@parlour/shared/ui';
import { language, nameOfPlayer } from '@parlour/shared/wording';

const KINDS: Readonly<Record<Seeding, string>> = {
  random: $localize`Ordinary`,
  fixed: $localize`Fixed seed`,
  daily: $localize`Dailies`,
  challenge: $localize`Challenges`,
  match: $localize`Matches`,
  room: $localize`Rooms`,
};

/** One line of a list that drops down. */
interface Item {
  readonly key: string | null;
  readonly text: string;
  readonly isName?: boolean;
  readonly isChosen: boolean;
  readonly choose: () => void;
}

/** Chooses which results the table shows, and in which order. A list can be long, so each drops down. */
@Component({
  selector: 'pl-score-filter',
  imports: [Icon],
  templateUrl: './score-filter.html',
  styleUrl: './score-filter.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreFilter {
  /** Names each set of options. */
  readonly guide = input.required<Pick<Guide, 'describe'>>();
  readonly tables = input.required<readonly ListedTable[]>();
  /** One of the `tables`. */
  readonly table = input.required<ListedTable>();
  readonly players = input.required<readonly string[]>();
  /** Null for all players. */
  readonly player = input.required<string | null>();
  readonly isLatestFirst = model.required<boolean>();
  readonly tableChosen = output<ListedTable>();
  readonly playerChosen = output<string | null>();

  protected readonly lists = computed(() => [
    { label: $localize`Options`, items: this.options() },
    { label: $localize`Games`, items: this.kinds() },
    { label: $localize`Player`, items: this.names() },
    { label: $localize`Order`, items: this.orders() },
  ]);

  /** In order of name, so that the list holds still while another tab plays. */
  private options(): Item[] {
    const { category, seeding } = this.table();
    // Of a category's tables, the last to be set is of the kind on show, or else the one played last.
    const tables = this.tables()
      .toReversed()
      .sort((one, other) => Number(one.seeding === seeding) - Number(other.seeding === seeding));
    return [...new Map(tables.map((table) => [table.category, table])).values()]
      .map((table) =>
        this.itemOf(
          table,
          table.category,
          this.guide().describe(table.setup),
          table.category === category,
        ),
      )
      .sort((one, other) => one.text.localeCompare(other.text, language(), { numeric: true }));
  }

  private kinds(): Item[] {
    const { category, seeding } = this.table();
    return SEEDINGS.flatMap((kind) => {
      const table = this.tables().find(
        (each) => each.category === category && each.seeding === kind,
      );
      return table ? this.itemOf(table, kind, KINDS[kind], kind === seeding) : [];
    });
  }

  /** The chosen player stays on offer with options that they have not played. */
  private names(): Item[] {
    return [...new Set([null, ...this.players(), this.player()])].map((name) => ({
      key: name,
      text: name === null ? $localize`All players` : nameOfPlayer(name),
      isName: name !== null,
      isChosen: name === this.player(),
      choose: () => {
        this.playerChosen.emit(name);
      },
    }));
  }

  private orders(): Item[] {
    return [false, true].map((isLatestFirst) => ({
      key: String(isLatestFirst),
      text: isLatestFirst ? $localize`Latest first` : $localize`Top ten`,
      isChosen: isLatestFirst === this.isLatestFirst(),
      choose: () => {
        this.isLatestFirst.set(isLatestFirst);
      },
    }));
  }

  private itemOf(table: ListedTable, key: string, text: string, isChosen: boolean): Item {
    return {
      key,
      text,
      isChosen,
      choose: () => {
        this.tableChosen.emit(table);
      },
    };
  }
}
