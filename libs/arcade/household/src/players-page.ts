import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  linkedSignal,
  signal,
} from '@angular/core';
import { Ticket } from '@parlour/arcade/ticket';
import { Roster } from '@parlour/players/controller';
import { Face, Faces } from '@parlour/players/view';
import { focusScreen, Icon, PlayerName } from '@parlour/shared/controls';
import { GUEST, type Player, type Verdict } from '@parlour/shared/rules';
import { Dialog } from '@parlour/shared/ui';
import { HouseholdController } from './household.controller';
import { PlayerDialog } from './player-dialog';

/** What a dialog is open for. To edit nobody is to add a player. */
type Question =
  | { readonly deed: 'edit'; readonly player?: Player }
  | { readonly deed: 'merge'; readonly player: Player }
  | { readonly deed: 'remove'; readonly player: Player };

/** "Players": everyone on this device, each of whom can be edited, merged or removed. */
@Component({
  selector: 'pl-players-page',
  imports: [Dialog, Face, Faces, Icon, PlayerDialog, PlayerName, Ticket],
  templateUrl: './players-page.html',
  styleUrl: './players-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayersPage {
  protected readonly household = inject(HouseholdController);
  private readonly roster = inject(Roster);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  protected readonly guest = GUEST;
  protected readonly everyone = computed(() => [...this.roster.players(), GUEST]);
  protected readonly question = signal<Question | null>(null);
  /** Whom the player in question is to be merged into. */
  protected readonly heir = linkedSignal<unknown, Player | null>({
    source: this.question,
    computation: () => null,
  });
  protected readonly backup = linkedSignal<unknown, Verdict<string> | null>({
    source: this.question,
    computation: () => null,
  });
  protected readonly report = signal<Verdict<string> | null>(null);

  protected othersThan({ id }: Player): Player[] {
    return this.roster.players().filter((other) => other.id !== id);
  }

  protected async exportBackup(): Promise<void> {
    if (!this.household.isBusy()) this.backup.set(await this.household.exportBackup());
  }

  /** The player's buttons go with them, so the focus moves to the top of the screen. */
  protected async finish(job: Promise<Verdict<string>>): Promise<void> {
    this.question.set(null);
    this.report.set(null);
    this.report.set(await job);
    afterNextRender(
      () => {
        focusScreen(this.element);
      },
      { injector: this.injector },
    );
  }
}
