import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** A small word, over any screen of a room, that the connection is lost. Play goes on. */
@Component({
  selector: 'pl-line-notice',
  templateUrl: './line-notice.html',
  styleUrl: './line-notice.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LineNotice {
  readonly isConnected = input.required<boolean>();
}
