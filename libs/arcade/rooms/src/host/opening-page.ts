import { ChangeDetectionStrategy, Component, DestroyRef, inject, signal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { CURRENT_GAME, CURRENT_GUIDE } from '@parlour/arcade/catalogue';
import { RoomPlanning } from '@parlour/arcade/frames';
import { Ticket } from '@parlour/arcade/ticket';
import { planOf } from '@parlour/rooms/controller';
import { HostApi } from '@parlour/rooms/data';
import type { Plan, Reply } from '@parlour/rooms/model';
import { describeRefusal } from '@parlour/rooms/view';
import { accept, type Verdict } from '@parlour/shared/rules';
import { worded } from '@parlour/shared/wording';

/** Sends what the host chose on a startup screen to the server, and goes on to the room. */
@Component({
  selector: 'pl-opening-page',
  imports: [RouterLink, Ticket],
  templateUrl: './opening-page.html',
  styleUrl: './opening-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpeningPage {
  protected readonly game = inject(CURRENT_GAME);
  protected readonly problem = signal<string | null>(null);

  private readonly planning = inject(RoomPlanning);
  protected readonly room = this.planning.wish()?.room;
  private readonly api = inject(HostApi);
  private readonly router = inject(Router);
  private readonly lifetime = inject(DestroyRef);

  constructor() {
    const [guide, { chosen }] = [inject(CURRENT_GUIDE), this.planning];
    // It is taken once, so that a reload or Forward opens no second room.
    this.planning.chosen = null;
    if (chosen) void this.open(planOf(chosen.options, (setup) => guide.describe(setup)));
    else void this.router.navigate(['host'], { replaceUrl: true });
  }

  private async open(planning: Promise<Verdict<Plan>>): Promise<void> {
    const plan = await planning;
    const room = plan.ok ? worded(await this.send(plan.value), describeRefusal) : plan;
    if (!room.ok) {
      this.problem.set(room.reason);
      return;
    }
    this.planning.set(null);
    if (!this.lifetime.destroyed)
      await this.router.navigate(['host', room.value.id], { replaceUrl: true });
  }

  private async send(plan: Plan): Promise<Reply<{ id: string }>> {
    const { room, until } = this.planning.wish() ?? {};
    if (room === undefined) return this.api.open({ ...plan, ...(until && { until }) });
    const planned = await this.api.plan(room, plan);
    return planned.ok ? accept({ id: room }) : planned;
  }
}
