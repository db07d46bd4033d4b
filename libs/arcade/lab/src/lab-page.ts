import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  type OnInit,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { CURRENT_GAME } from '@parlour/arcade/catalogue';
import { Ticket } from '@parlour/arcade/ticket';
import { LabController } from '@parlour/lab/controller';
import { LabBench, labCsv } from '@parlour/lab/view';
import { itemAt } from '@parlour/shared/rules';
import { download } from '@parlour/shared/storage';
import { ChoiceGroup, type Experiment } from '@parlour/shared/ui';

/** Joins a game's experiments to the lab's controller and view. */
@Component({
  selector: 'pl-lab-page',
  imports: [ChoiceGroup, LabBench, RouterLink, Ticket],
  templateUrl: './lab-page.html',
  styleUrl: './lab-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LabPage implements OnInit {
  /** From the route. */
  readonly experiments = input.required<readonly Experiment[]>();
  /** From the address: the id of the one on show. */
  readonly experiment = input<string>();

  protected readonly game = inject(CURRENT_GAME);
  protected readonly lab = inject(LabController);
  private readonly router = inject(Router);
  protected readonly choices = computed(() =>
    this.experiments().map(({ id, name }) => ({ value: id, label: name })),
  );
  protected readonly shown = computed(
    () =>
      this.experiments().find(({ id }) => id === this.experiment()) ??
      itemAt(this.experiments(), 0),
  );
  protected readonly sheet = computed(() => this.lab.sheetOf(this.shown().id));

  /** Brings back what this tab has of each experiment. */
  ngOnInit(): void {
    for (const { id, trial } of this.experiments()) this.lab.open(id, trial);
  }

  protected show(experiment: string): void {
    void this.router.navigate([], { queryParams: { experiment }, replaceUrl: true });
  }

  protected export(): void {
    const csv = labCsv(this.shown(), this.sheet().tally?.counts ?? []);
    download(`parlour-lab-${this.shown().id}.csv`, new Blob([csv], { type: 'text/csv' }));
  }
}
