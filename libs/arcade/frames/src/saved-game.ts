import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { CURRENT_GUIDE } from '@parlour/arcade/catalogue';
import { readAs } from '@parlour/shared/formats';
import { PlaythroughController } from '@parlour/shared/playthrough';
import type { PlayedGame } from '@parlour/shared/rules';
import { nameOfPlayer, plural } from '@parlour/shared/wording';

/** Tells a saved game from others of its player, by its options and how far it has come. */
@Component({
  selector: 'pl-saved-game',
  template: '<bdi>{{ options() }}</bdi>, {{ progress() }}',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SavedGame {
  readonly game = input.required<PlayedGame>();

  private readonly rules = inject(PlaythroughController).game.rules;
  private readonly guide = inject(CURRENT_GUIDE);

  protected readonly options = computed(() => {
    const setup = readAs(this.rules.setupSchema, this.game().record.setup);
    return setup.ok ? this.guide.describe(setup.value) : '';
  });
  protected readonly progress = computed(() => {
    const { record, seat, player } = this.game();
    if (seat && !this.rules.sharedBoard) return $localize`${nameOfPlayer(player)}:player:'s turn`;
    return plural(
      record.moves.length,
      $localize`{count, plural, =0 {no move made} one {# move made} other {# moves made}}`,
    );
  });
}
