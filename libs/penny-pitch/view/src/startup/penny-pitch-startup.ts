import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { type PennyPitchSetup } from '@parlour/penny-pitch/model';
import { GUEST, parseName, type Entry } from '@parlour/shared/rules';
import { StartupForm, TextField } from '@parlour/shared/ui';
import { pennyPitchGuide } from '../guide';

/** Tells the rules, and lets the player say who is playing. */
@Component({
  selector: 'pl-penny-pitch-startup',
  imports: [StartupForm, TextField],
  templateUrl: './penny-pitch-startup.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PennyPitchStartup {
  readonly last = input.required<Entry<unknown>>();
  readonly started = output<Entry<PennyPitchSetup>>();

  protected readonly guest = GUEST;
  protected readonly rules = pennyPitchGuide.rules;
  protected readonly nameText = linkedSignal(() => this.last().player);
  protected readonly name = computed(() => parseName(this.nameText(), GUEST));

  protected start(): void {
    const name = this.name();
    if (name.ok) this.started.emit({ player: name.value, options: { mode: 'classic' } });
  }
}
