import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import {
  habitKeptIn,
  nextRivalOf,
  tallyOf,
  type Match,
  type RivalId,
} from '@parlour/rock-paper-scissors/model';
import { Picture } from '@parlour/shared/ui';
import { CAST, describeQuirk } from './cast';
import { ThrowStrip } from './throw-strip';

/** Tells a rival's habit after the match, shows it in the throws, and offers a winner the next rival. */
@Component({
  selector: 'pl-rival-reveal',
  imports: [Picture, ThrowStrip],
  templateUrl: './rival-reveal.html',
  styleUrl: './rival-reveal.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RivalReveal {
  readonly rival = input.required<RivalId>();
  readonly match = input.required<Match>();
  readonly chosen = output<RivalId>();

  protected readonly cast = CAST;
  protected readonly habit = computed(() => describeQuirk(this.match().setup));
  protected readonly tries = computed(() =>
    habitKeptIn(this.match()).filter((kept) => kept !== null),
  );
  protected readonly kept = computed(() => this.tries().filter(Boolean).length);
  protected readonly next = computed(() => {
    const { player, computer } = tallyOf(this.match());
    return player > computer ? nextRivalOf(this.match().setup) : undefined;
  });
}
