import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { NgComponentOutlet } from '@angular/common';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { CURRENT_GAME, CURRENT_GUIDE } from '@parlour/arcade/catalogue';
import { RoomPlanning } from '@parlour/arcade/frames';
import { Ticket } from '@parlour/arcade/ticket';
import { LentGame } from '@parlour/replay/controller';
import { HostApi } from '@parlour/rooms/data';
import type { Report, ReportRow } from '@parlour/rooms/model';
import { describeDate, describeRefusal, nameOf, STATUS_NAMES } from '@parlour/rooms/view';
import { Icon } from '@parlour/shared/controls';
import { readGame } from '@parlour/shared/formats';
import { CURRENT_FEATURE } from '@parlour/shared/playthrough';
import { GUEST, type GameRecord, type Verdict } from '@parlour/shared/rules';
import { download } from '@parlour/shared/storage';
import { ROOM_HOST, type ClassGame, type ClassReport } from '@parlour/shared/ui';
import { language, worded } from '@parlour/shared/wording';
import { combineLatest, startWith, Subject, switchMap } from 'rxjs';
import { entryOf } from '../entry-of';
import { reportCsv } from './report-csv';

/** A round's report: each pupil's result and replay, and whatever its game adds. It prints and exports. */
@Component({
  selector: 'pl-report-page',
  imports: [Icon, NgComponentOutlet, RouterLink, Ticket],
  templateUrl: './report-page.html',
  styleUrl: './report-page.css',
  providers: [{ provide: ROOM_HOST, useExisting: ReportPage }],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReportPage {
  /** From the address. */
  readonly room = input<string>();
  /** What the game adds, from the route. */
  readonly extra = input<ClassReport>();

  protected readonly game = inject(CURRENT_GAME);
  protected readonly entryOf = entryOf;
  protected readonly nameOf = nameOf;

  protected readonly refreshes$ = new Subject<void>();
  protected readonly reply = signal<Verdict<Report> | null>(null);
  protected readonly report = computed(() => {
    const reply = this.reply();
    return reply?.ok && reply.value.game === this.game.id ? reply.value : null;
  });
  /** In the order of their names, as in a register. */
  protected readonly rows = computed(
    () =>
      this.report()?.rows.toSorted((one, other) =>
        nameOf(one.name).localeCompare(nameOf(other.name), language()),
      ) ?? [],
  );
  protected readonly hasIncomplete = computed(() =>
    this.rows().some(({ status }) => status === 'incomplete'),
  );
  protected readonly hasHiddenNames = computed(() =>
    this.rows().some(({ name }) => typeof name === 'number'),
  );
  /** Every row's game, or none if this version cannot play one of them. */
  protected readonly games = computed((): ClassGame[] => {
    const games = this.rows().flatMap((row) => {
      const game = readGame(this.rules, this.recordOf(row));
      return game.ok
        ? [{ name: nameOf(row.name), state: game.value.state, elapsed: row.log.elapsed }]
        : [];
    });
    return games.length === this.rows().length ? games : [];
  });
  protected readonly summary = computed(() => {
    const report = this.report();
    if (!report) return this.game.title;
    const { setup, code, beganAt } = report;
    return [this.game.title, this.guide.describe(setup), code, describeDate(beganAt ?? 0)].join(
      ' · ',
    );
  });

  private readonly rules = inject(CURRENT_FEATURE).game.rules;
  private readonly guide = inject(CURRENT_GUIDE);
  private readonly planning = inject(RoomPlanning);
  private readonly lent = inject(LentGame);
  private readonly router = inject(Router);

  constructor() {
    const api = inject(HostApi);
    combineLatest([inject(ActivatedRoute).queryParamMap, this.refreshes$.pipe(startWith(null))])
      .pipe(
        switchMap(([query]) => api.report(query.get('room') ?? '', query.get('round'))),
        takeUntilDestroyed(),
      )
      .subscribe((reply) => {
        this.reply.set(worded(reply, describeRefusal));
        // The latest round may have become one of another game.
        if (reply.ok && reply.value.game !== this.game.id) {
          void this.router.navigate([reply.value.game, 'room', 'report'], {
            queryParamsHandling: 'preserve',
            replaceUrl: true,
          });
        }
      });
  }

  /** Lends the games' startup screens to the host, for this room's next round or after homework a new room. */
  planNextRound(): void {
    this.planning.set(this.report()?.isHomework ? {} : { room: this.room() });
  }

  protected resultOf({ outcome, status }: ReportRow): string {
    const parts = [
      outcome && this.game.summarise(outcome),
      status !== 'finished' && STATUS_NAMES[status],
    ];
    return parts.filter(Boolean).join(' · ');
  }

  protected watch(row: ReportRow): void {
    const id = ['pupil', this.report()?.code, this.report()?.round, row.number].join('.');
    this.lent.lend({
      id,
      playerId: GUEST.id,
      player: nameOf(row.name),
      seeding: 'room',
      record: this.recordOf(row),
    });
    void this.router.navigate([this.game.id, 'replay'], { queryParams: { id } });
  }

  protected export({ code, round }: Report): void {
    const csv = reportCsv(
      this.rows(),
      this.game.summarise,
      this.extra()?.columnsOf?.(this.games()) ?? [],
    );
    download(`parlour-${code}-round-${round + 1}.csv`, new Blob([csv], { type: 'text/csv' }));
  }

  protected print(): void {
    window.print();
  }

  private recordOf({ log }: ReportRow): GameRecord {
    const { setup, rulesVersion = 0 } = this.report() ?? {};
    return { game: this.game.id, rulesVersion, setup, ...log };
  }
}
