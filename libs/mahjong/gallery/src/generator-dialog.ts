import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  linkedSignal,
  output,
  signal,
  untracked,
} from '@angular/core';
import type { Generated, Order } from '@parlour/mahjong/generator';
import {
  DIFFICULTIES,
  difficultyOf,
  type Difficulty,
  type Layout,
  type SolverFailure,
} from '@parlour/mahjong/model';
import { DIFFICULTY_NAMES, LayoutThumbnail, SOLVER_FAILURES } from '@parlour/mahjong/view';
import { Icon } from '@parlour/shared/controls';
import { ChoiceGroup, Dialog, TextField, type Choice } from '@parlour/shared/ui';
import { checkSeed } from '@parlour/shared/wording';

/** "Make me one": orders a layout as it opens and at every change, and shows what comes. */
@Component({
  selector: 'pl-generator-dialog',
  imports: [ChoiceGroup, Dialog, Icon, LayoutThumbnail, TextField],
  templateUrl: './generator-dialog.html',
  styleUrl: './generator-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GeneratorDialog {
  /** Null while a layout is being made. */
  readonly made = input.required<Generated | SolverFailure | null>();
  readonly isUpright = input.required<boolean>();
  readonly ordered = output<Omit<Order, 'seed'> & { seed?: number }>();
  readonly kept = output<Layout>();
  readonly picked = output<Layout>();
  readonly closed = output();

  protected readonly sizes = [72, 108, 144].map((value) => ({ value, label: String(value) }));
  protected readonly shapes: Choice<Order['shape']>[] = [
    { value: 'wide', label: $localize`Wide` },
    { value: 'tall', label: $localize`Tall` },
  ];
  protected readonly difficulties = DIFFICULTIES.map((value) => ({
    value,
    label: DIFFICULTY_NAMES[value],
  }));
  protected readonly tiles = signal(108);
  protected readonly shape = linkedSignal<Order['shape']>(() =>
    this.isUpright() ? 'tall' : 'wide',
  );
  protected readonly difficulty = signal<Difficulty>('medium');
  protected readonly seedText = signal('');
  protected readonly seed = computed(() =>
    this.seedText().trim() === '' ? null : checkSeed(this.seedText().trim()),
  );
  protected readonly layout = computed(() => {
    const made = this.made();
    return made?.verdict === 'generated' ? made.layout : null;
  });
  protected readonly status = computed(() => {
    const made = this.made();
    if (!made) return $localize`Making one…`;
    if (made.verdict !== 'generated') return SOLVER_FAILURES[made.verdict];
    const found = difficultyOf(made.winRate);
    const about = `${made.layout.name} · ${DIFFICULTY_NAMES[found]}`;
    return found === this.difficulty()
      ? about
      : $localize`${about}:layout:. That is the nearest found. Try another.`;
  });

  constructor() {
    effect(() => {
      this.order();
    });
  }

  protected another(): void {
    if (this.seed()) this.seedText.set('');
    else this.order();
  }

  private order(): void {
    const seed = this.seed();
    const order = { tiles: this.tiles(), shape: this.shape(), difficulty: this.difficulty() };
    if (seed?.ok !== false)
      untracked(() => {
        this.ordered.emit({ ...order, ...(seed && { seed: seed.value }) });
      });
  }
}
