import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { PlayerName } from '@parlour/shared/controls';
import type { HeadToHead } from '@parlour/shared/rules';
import { plural } from '@parlour/shared/wording';

/** How each two players have done in their matches. */
@Component({
  selector: 'pl-head-to-heads',
  imports: [PlayerName],
  templateUrl: './head-to-heads.html',
  styleUrl: './head-to-heads.css',
  host: { class: 'felt' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HeadToHeads {
  readonly pairs = input.required<readonly HeadToHead[]>();

  protected describeTies(ties: number): string {
    return plural(ties, $localize`{count, plural, one {and # tie} other {and # ties}}`);
  }
}
