import { ChangeDetectionStrategy, Component, input, model, output } from '@angular/core';
import type { Command, HostView } from '@parlour/rooms/model';
import { ChoiceGroup, Dialog, Switch, type Choice } from '@parlour/shared/ui';

/** A room's settings, which take effect at once. */
@Component({
  selector: 'pl-host-settings',
  imports: [ChoiceGroup, Dialog, Switch],
  templateUrl: './host-settings.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostSettings {
  readonly view = input.required<HostView>();
  /** Every address at which the server may be found, and the one that is on show. */
  readonly addresses = input.required<readonly string[]>();
  readonly address = model.required<string>();
  readonly commanded = output<Command>();
  readonly closed = output();

  protected readonly places: readonly Choice<number>[] = [
    { value: 0, label: $localize`None` },
    { value: 3, label: $localize`Top three` },
    { value: 10, label: $localize`Top ten` },
  ];

  protected show(places: number): void {
    this.commanded.emit({ kind: 'set', placesShown: places as 0 | 3 | 10 });
  }
}
