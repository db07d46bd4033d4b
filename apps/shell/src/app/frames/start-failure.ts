import { ChangeDetectionStrategy, Component, DestroyRef, inject } from '@angular/core';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { Dialog } from '@parlour/shared/ui';

/**
 * Says why a game could not be started, with any further buttons that the screen adds.
 * When the screen closes, a game still being dealt for it is dropped.
 */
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

  constructor() {
    inject(DestroyRef).onDestroy(() => {
      this.playthrough.leave();
    });
  }
}
