import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { Dialog } from '@parlour/shared/ui';

/** The message box after the last toss. It fades in once that penny has landed. */
@Component({
  selector: 'pl-game-over-box',
  imports: [Dialog],
  templateUrl: './game-over-box.html',
  styles: `
    :host {
      --dialog-delay: 450ms;
    }
    b {
      font: 600 2.5rem var(--font-title);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameOverBox {
  readonly total = input.required<number>();
  readonly closed = output();
  readonly continued = output();
}
