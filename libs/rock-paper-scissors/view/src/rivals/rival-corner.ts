import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Match, RivalId } from '@parlour/rock-paper-scissors/model';
import { Picture } from '@parlour/shared/ui';
import { CAST, speechOf } from './cast';
import { ThrowStrip } from './throw-strip';

/** A rival's face, with what they have to say and the latest throws. */
@Component({
  selector: 'pl-rival-corner',
  imports: [Picture, ThrowStrip],
  template: `
    <div>
      @if (speech(); as speech) {
        <p aria-hidden="true">{{ speech }}</p>
      }
      @if (match().showdowns.length > 0) {
        <pl-throw-strip [match]="match()" />
      }
    </div>
    <pl-picture [name]="cast[rival()].picture" />
  `,
  styleUrl: './rival-corner.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RivalCorner {
  readonly rival = input.required<RivalId>();
  readonly match = input.required<Match>();

  protected readonly cast = CAST;
  protected readonly speech = computed(() => speechOf(this.match()));
}
