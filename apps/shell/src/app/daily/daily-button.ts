import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { Router } from '@angular/router';
import { Dailies, PlaythroughController } from '@parlour/shared/playthrough';
import { Dialog, Icon } from '@parlour/shared/ui';
import { SignatureField } from '../frames/signature-field';
import { STAGES } from './stages';

/** "Daily", beside "Start". It asks for a name that is missing, and tells of a daily that is done. */
@Component({
  selector: 'pl-daily-button',
  imports: [Dialog, Icon, SignatureField],
  templateUrl: './daily-button.html',
  styleUrl: './daily-button.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyButton {
  /** The name or initials in the startup form. */
  readonly typed = input.required<string>();

  private readonly playthrough = inject(PlaythroughController);
  private readonly dailies = inject(Dailies);
  private readonly router = inject(Router);

  protected readonly tried = computed(() => this.dailies.today().tries[this.playthrough.game]);
  protected readonly stageWords = computed(() => STAGES[this.tried()?.stage ?? 'dealt']);
  protected readonly dialog = signal<'name' | 'done' | null>(null);

  protected press(): void {
    const stage = this.dailies.readDate().tries[this.playthrough.game]?.stage ?? 'dealt';
    const player = this.playthrough.sign(this.typed());
    if (stage === 'done') this.dialog.set('done');
    else if (player.ok) this.start(player.value);
    // One that has begun has its player already.
    else if (stage !== 'dealt') this.start('');
    else this.dialog.set('name');
  }

  protected start(player: string | null): void {
    if (player === null) return;
    this.dialog.set(null);
    this.playthrough.startDaily(player);
  }

  protected watch(id: string): void {
    void this.router.navigate([this.playthrough.game, 'replay'], { queryParams: { id } });
  }
}
