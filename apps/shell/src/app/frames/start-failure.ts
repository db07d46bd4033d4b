import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { Dialog } from '@parlour/shared/ui';

/** Says why a game could not be started, with any further buttons that the screen adds. */
@Component({
  selector: 'pl-start-failure',
  imports: [Dialog],
  templateUrl: './start-failure.html',
  styles: `
    :host {
      display: contents;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartFailure {
  protected readonly playthrough = inject(PlaythroughController);
}
