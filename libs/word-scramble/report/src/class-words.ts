import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { Icon } from '@parlour/shared/controls';
import { itemAt } from '@parlour/shared/rules';
import { ROOM_HOST, type ClassGame, type ClassReport } from '@parlour/shared/ui';
import { decimal, percentage } from '@parlour/shared/wording';
import {
  capitalsOf,
  languageOf,
  wordScrambleRules,
  type Mark,
  type Round,
} from '@parlour/word-scramble/model';
import { describeMark } from '@parlour/word-scramble/view';
import { classMarksOf, hardestOf } from './class-marks';
import { PracticeLists } from './practice-lists';

/** A sign for each mark, so that none rests on its colour. */
const SIGNS: Readonly<Record<Mark, string>> = {
  'first-time': '✓',
  'after-tries': '↻',
  'with-hints': '?',
  skipped: '×',
  'not-reached': '–',
};

type Games = readonly ClassGame<Round>[];

/** Each pupil's marks, with their accuracy as a percentage and their speed in seconds a word. */
function rowsOf(games: Games): (ClassGame & {
  cells: ReturnType<typeof classMarksOf>['pupils'][number]['cells'];
  accuracy: number | null;
  speed: number | null;
})[] {
  const { pupils } = classMarksOf(games.map(({ state }) => state));
  return games.map((game, index) => {
    const { cells, met, right } = itemAt(pupils, index);
    const each = (figure: number): number | null => (met > 0 ? Math.round(figure / met) : null);
    return {
      ...game,
      cells,
      accuracy: each(100 * right),
      speed: met > 0 ? Math.round(game.elapsed / met / 100) / 10 : null,
    };
  });
}

@Component({
  selector: 'pl-class-words',
  imports: [Icon],
  templateUrl: './class-words.html',
  styleUrl: './class-words.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ClassWords {
  readonly games = input.required<Games>();

  protected readonly capitalsOf = capitalsOf;
  protected readonly describeMark = describeMark;
  protected readonly signs = SIGNS;
  protected readonly marks = Object.keys(SIGNS) as Mark[];
  protected readonly rows = computed(() => rowsOf(this.games()));
  protected readonly words = computed(
    () => classMarksOf(this.games().map(({ state }) => state)).words,
  );
  protected readonly language = computed(() => {
    const [first] = this.games();
    return first && languageOf(first.state.setup);
  });
  protected readonly decimal = decimal;
  protected readonly percentage = percentage;
  protected readonly hardest = computed(() => hardestOf(this.words()));

  private readonly lists = inject(PracticeLists);
  private readonly host = inject(ROOM_HOST);
  private readonly router = inject(Router);

  protected async practise(): Promise<void> {
    await this.lists.keep(
      itemAt(this.games(), 0).state.setup,
      this.hardest().map(({ word }) => word),
    );
    this.host.planNextRound();
    await this.router.navigate([wordScrambleRules.id, 'lists']);
  }
}

/** Pupils by words, the hardest words, and accuracy apart from speed. */
export const classReport: ClassReport<Round> = {
  component: ClassWords,
  columnsOf(games) {
    const rows = rowsOf(games);
    return [
      {
        heading: $localize`:column|:accuracy_percent`,
        cells: rows.map(({ accuracy }) => accuracy ?? ''),
      },
      { heading: $localize`:column|:seconds_a_word`, cells: rows.map(({ speed }) => speed ?? '') },
      ...classMarksOf(games.map(({ state }) => state)).words.map(({ word }, index) => ({
        heading: capitalsOf(word),
        cells: rows.map(({ cells }) => describeMark(itemAt(cells, index))),
      })),
    ];
  },
};
