import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  input,
  output,
  signal,
} from '@angular/core';
import { Icon } from '@parlour/shared/controls';
import type { Verdict } from '@parlour/shared/rules';
import { Dialog } from '../dialog/dialog';
import { IS_FOR_ROOM } from './for-room';

type Fold = 'rules' | 'options';

/**
 * The body of a startup screen: the rules, the game's own fields and "Start".
 * A phone hides children marked `plScenery`, and folds away `plMore` and all rules but the first.
 * It does not advance while one of its `checks` fails, and says in a pop-up what to mend.
 */
@Component({
  selector: 'pl-startup-form',
  imports: [Dialog, Icon],
  templateUrl: './startup-form.html',
  styleUrl: './startup-form.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StartupForm {
  readonly rules = input.required<readonly string[]>();
  /** The model's verdict on each field as it stands. */
  readonly checks = input<readonly Verdict<unknown>[]>([]);
  /** Whether there are children marked `plMore`. */
  readonly hasMore = input(false);
  /** "Start" was pressed, and every check passes. */
  readonly submitted = output();

  protected readonly isForRoom = inject(IS_FOR_ROOM);
  protected readonly unfolded = signal<Fold | null>(null);
  protected readonly isPopUpOpen = signal(false);
  protected readonly problems = computed(() =>
    this.checks().flatMap((check) => (check.ok ? [] : [check.reason])),
  );

  private readonly wasRefused = signal(false);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  /** What to mark a field with. Nothing is marked until the player has tried to start. */
  problemOf(check: Verdict<unknown>): string | null {
    return this.wasRefused() && !check.ok ? check.reason : null;
  }

  protected toggle(fold: Fold): void {
    this.unfolded.update((open) => (open === fold ? null : fold));
  }

  protected submit(event: Event): void {
    event.preventDefault();
    const isRefused = this.problems().length > 0;
    this.wasRefused.set(isRefused);
    this.isPopUpOpen.set(isRefused);
    if (!isRefused) this.submitted.emit();
  }

  protected closePopUp(): void {
    this.isPopUpOpen.set(false);
    if (this.element.querySelector('.more [aria-invalid]')) this.unfolded.set('options');
    const firstAtFault = 'input[aria-invalid], [aria-invalid] input';
    afterNextRender(() => this.element.querySelector<HTMLElement>(firstAtFault)?.focus(), {
      injector: this.injector,
    });
  }
}
