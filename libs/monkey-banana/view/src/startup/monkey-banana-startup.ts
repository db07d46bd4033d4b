import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { type MonkeyBananaSetup } from '@parlour/monkey-banana/model';
import { GUEST, parseName, type Entry } from '@parlour/shared/rules';
import { StartupForm, TextField } from '@parlour/shared/ui';
import { monkeyBananaGuide } from '../guide';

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
  protected readonly rules = monkeyBananaGuide.rules;
  protected readonly nameText = linkedSignal(() => this.last().player);
  protected readonly name = computed(() => parseName(this.nameText(), GUEST));

  protected start(): void {
    const name = this.name();
    if (name.ok) this.started.emit({ player: name.value, options: { mode: 'classic' } });
  }
}
