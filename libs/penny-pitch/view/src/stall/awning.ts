import { ChangeDetectionStrategy, Component } from '@angular/core';

/** The striped, scalloped canvas along the top of a fairground stall. */
@Component({
  selector: 'pl-awning',
  template: '',
  styleUrl: './awning.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Awning {}
