import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { BANANAS_TO_WIN } from '@parlour/monkey-banana/model';
import { Picture } from '@parlour/shared/ui';

/** Ten bananas, of which those that the monkey did not reach are faded. */
@Component({
  selector: 'pl-monkey-banana-final',
  imports: [Picture],
  templateUrl: './monkey-banana-final.html',
  styleUrl: './monkey-banana-final.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonkeyBananaFinal {
  readonly score = input.required<number>();

  protected readonly short = computed(() => BANANAS_TO_WIN - this.score());
  protected readonly bananas = computed(() =>
    Array.from({ length: BANANAS_TO_WIN }, (_, index) => index < this.score()),
  );
}
