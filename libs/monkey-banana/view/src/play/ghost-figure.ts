import { ChangeDetectionStrategy, Component } from '@angular/core';

/** A monkey under a sheet, looking left: its shape, not its colour, tells it from the player's. */
@Component({
  selector: 'pl-ghost-figure',
  templateUrl: './ghost-figure.html',
  styles: `
    :host,
    svg {
      display: block;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GhostFigure {}
