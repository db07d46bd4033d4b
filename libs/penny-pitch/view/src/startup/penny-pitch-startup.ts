import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { TOSSES_PER_GAME, type PennyPitchSetup } from '@parlour/penny-pitch/model';
import { GUEST, parseName, type Entry } from '@parlour/shared/rules';
import { StartupForm, TextField } from '@parlour/shared/ui';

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
  protected readonly rules = [
    `You have ${TOSSES_PER_GAME} pennies. Each lands on any of the 25 squares, by chance.`,
    'The outer ring is worth 1 point, the inner ring 2 and the centre 3.',
    'A square scores once. A penny that lands on another is spent.',
  ];
  protected readonly nameText = linkedSignal(() => this.last().player);
  protected readonly name = computed(() => parseName(this.nameText(), GUEST));

  protected start(): void {
    const name = this.name();
    if (name.ok) this.started.emit({ player: name.value, options: { mode: 'classic' } });
  }
}
