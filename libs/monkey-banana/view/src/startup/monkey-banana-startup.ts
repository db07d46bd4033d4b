import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import {
  BANANA_TIME,
  BANANAS_TO_WIN,
  GAME_TIME,
  type MonkeyBananaSetup,
} from '@parlour/monkey-banana/model';
import { GUEST, parseName, type Entry } from '@parlour/shared/rules';
import { StartupForm, TextField } from '@parlour/shared/ui';

/** Tells the rules, and lets the player say who is playing. */
@Component({
  selector: 'pl-monkey-banana-startup',
  imports: [StartupForm, TextField],
  templateUrl: './monkey-banana-startup.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonkeyBananaStartup {
  readonly last = input.required<Entry<unknown>>();
  readonly started = output<Entry<MonkeyBananaSetup>>();

  protected readonly guest = GUEST;
  protected readonly rules = [
    `Reach ${BANANAS_TO_WIN} bananas within ${GAME_TIME / 1000} seconds to win.`,
    'Move with the arrow keys, with W, A, S and D, or by touch.',
    `A banana that is left for ${BANANA_TIME / 1000} seconds moves elsewhere.`,
  ];
  protected readonly nameText = linkedSignal(() => this.last().player);
  protected readonly name = computed(() => parseName(this.nameText(), GUEST));

  protected start(): void {
    const name = this.name();
    if (name.ok) this.started.emit({ player: name.value, options: { mode: 'classic' } });
  }
}
