import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  Injector,
  input,
  linkedSignal,
  signal,
  untracked,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { Ticket } from '@parlour/arcade/ticket';
import { HostController } from '@parlour/rooms/controller';
import type { Command } from '@parlour/rooms/model';
import {
  describeDate,
  describeRefusal,
  HostSettings,
  Invitation,
  LineNotice,
  PupilDialog,
  PupilList,
  Standings,
} from '@parlour/rooms/view';
import { focusScreen, Icon } from '@parlour/shared/controls';
import { Dialog } from '@parlour/shared/ui';
import { entryOf } from '../entry-of';
import { watchAddresses } from './addresses';

/** A room on the wall: how to join, who has come or the standings, and the host's controls. */
@Component({
  selector: 'pl-projector-page',
  imports: [
    Dialog,
    HostSettings,
    Icon,
    Invitation,
    LineNotice,
    PupilDialog,
    PupilList,
    RouterLink,
    Standings,
    Ticket,
  ],
  templateUrl: './projector-page.html',
  styleUrl: './projector-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProjectorPage {
  /** From the address. */
  readonly room = input.required<string>();

  protected readonly host = inject(HostController);
  private readonly injector = inject(Injector);
  protected readonly describeDate = describeDate;
  protected readonly describeRefusal = describeRefusal;
  protected readonly problem = computed(() => {
    const refusal = this.host.refusal();
    return refusal?.kind === 'name-taken'
      ? $localize`Another player has that name.`
      : refusal && describeRefusal(refusal);
  });
  protected readonly addresses = watchAddresses();
  protected readonly address = linkedSignal(() => this.addresses()[0] ?? '');
  protected readonly game = computed(() => entryOf(this.host.view()?.game ?? ''));
  protected readonly dialog = signal<'settings' | 'players' | 'end' | null>(null);
  protected readonly chosen = signal<number | null>(null);
  protected readonly pupil = computed(() =>
    this.host.view()?.pupils.find(({ number }) => number === this.chosen()),
  );

  /** What the main button does. It is one button throughout, so that it keeps the focus. */
  protected readonly next = computed(() => {
    const { phase = 'waiting', until = null } = this.host.view() ?? {};
    if (until !== null) return null;
    return (
      {
        waiting: { kind: 'begin', icon: 'play', label: $localize`Begin` },
        playing: { kind: 'pause', icon: 'pause', label: $localize`Pause` },
        paused: { kind: 'resume', icon: 'play', label: $localize`Resume` },
        ended: { kind: 'again', icon: 'rotate-ccw', label: $localize`Play again` },
      } as const
    )[phase];
  });

  constructor() {
    effect(() => {
      const room = this.room();
      untracked(() => {
        this.host.open(room);
      });
    });
    // The reason for a refusal is behind any dialog.
    effect(() => {
      if (this.problem()) this.dialog.set(null);
    });
    inject(DestroyRef).onDestroy(() => {
      this.host.close();
    });
  }

  /** Ends the round, after a question if that would cut somebody short. */
  protected end(isSure = false): void {
    const { round = 0, finished = 0, players = 0, until = null } = this.host.view() ?? {};
    const mustAsk = !isSure && (finished < players || until !== null);
    this.dialog.set(mustAsk ? 'end' : null);
    if (!mustAsk) void this.command({ kind: 'end', round });
  }

  /** A button that a command takes away leaves the focus at the top of the screen. */
  protected async command(command: Command): Promise<void> {
    await this.host.command(command);
    if (command.kind !== 'end' && command.kind !== 'remove') return;
    this.dialog.set(null);
    afterNextRender(
      () => {
        focusScreen(document.body);
      },
      { injector: this.injector },
    );
  }
}
