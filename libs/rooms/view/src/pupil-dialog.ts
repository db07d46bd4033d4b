import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import type { Command, Pupil } from '@parlour/rooms/model';
import { Dialog, TextField } from '@parlour/shared/ui';
import { nameOf } from './wording';

/** What a host can do about one player. A name that may be rude is shown only when asked for. */
@Component({
  selector: 'pl-pupil-dialog',
  imports: [Dialog, TextField],
  templateUrl: './pupil-dialog.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilDialog {
  readonly pupil = input.required<Pupil>();
  readonly commanded = output<Command>();
  readonly closed = output();

  protected readonly heading = computed(() => nameOf(this.pupil().shown));
  /** It is empty where the class is not to see the real name. */
  protected readonly seen = computed(() =>
    this.pupil().shown === this.pupil().name ? this.pupil().name : '',
  );
  protected readonly name = linkedSignal(this.seen);
  protected readonly isRemoving = signal(false);

  protected send(kind: 'allow' | 'let-back' | 'remove'): void {
    this.commanded.emit({ kind, player: this.pupil().number });
    if (kind !== 'let-back') this.closed.emit();
  }

  protected save(): void {
    const name = this.name().trim();
    if (name !== '' && name !== this.seen())
      this.commanded.emit({ kind: 'rename', player: this.pupil().number, name });
    this.closed.emit();
  }
}
