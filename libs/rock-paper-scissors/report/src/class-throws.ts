import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { resultOddsOf, throwOddsOf, type MatchState } from '@parlour/rock-paper-scissors/model';
import { nameOf } from '@parlour/rock-paper-scissors/view';
import { OddsChart } from '@parlour/shared/charts';
import type { ClassGame, ClassReport } from '@parlour/shared/ui';

@Component({
  selector: 'pl-class-throws',
  imports: [OddsChart],
  template: `@if (tallies(); as tallies) {
    <pl-odds-chart
      caption="What the class threw"
      i18n-caption
      heading="Throw"
      i18n-heading
      [tallies]="tallies.throws"
    />
    <pl-odds-chart
      caption="How their throws did"
      i18n-caption
      heading="Result"
      i18n-heading
      [tallies]="tallies.results"
    />
  }`,
  styles: ':host { display: grid; gap: 1.5rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ClassThrows {
  readonly games = input.required<readonly ClassGame<MatchState>[]>();

  protected readonly tallies = computed(() => {
    const matches = this.games().map(({ state }) => state.match);
    // A rival has habits, so there are no odds to set its matches against.
    if (!matches[0] || matches[0].setup.rival) return null;
    const all = { ...matches[0], showdowns: matches.flatMap(({ showdowns }) => showdowns) };
    const { win, tie, loss } = resultOddsOf(all);
    return {
      throws: throwOddsOf(all).map((each) => ({ ...each, label: nameOf(each.hand) })),
      results: [
        { ...win, label: $localize`Won` },
        { ...tie, label: $localize`Tied` },
        { ...loss, label: $localize`Lost` },
      ],
    };
  });
}

/** A room's throws, and how they did, against the exact odds. */
export const classReport: ClassReport = { component: ClassThrows };
