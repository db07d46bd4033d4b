import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { landingsOf, type PennyPitchState } from '@parlour/penny-pitch/model';
import { OddsChart } from '@parlour/shared/charts';
import type { ClassGame, ClassReport } from '@parlour/shared/ui';
import { countPoints } from '@parlour/shared/wording';

@Component({
  selector: 'pl-class-tosses',
  imports: [OddsChart],
  template: `@if (games()[0]?.state?.mode === 'classic') {
    <pl-odds-chart
      caption="Where the class's pennies landed"
      i18n-caption
      heading="Square"
      i18n-heading
      [tallies]="tallies()"
    />
  }`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ClassTosses {
  readonly games = input.required<readonly ClassGame<PennyPitchState>[]>();

  protected readonly tallies = computed(() =>
    landingsOf(this.games().flatMap(({ state }) => state.tosses)).map((each) => ({
      ...each,
      label: countPoints(each.points),
    })),
  );
}

/** A room's classic tosses against the exact odds. Aimed ones have none to be set against. */
export const classReport: ClassReport = { component: ClassTosses };
