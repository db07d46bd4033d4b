import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import {
  GAME_TIME,
  LEVELS,
  monkeyBananaRules,
  type Mode,
  type MonkeyBananaSetup,
} from '@parlour/monkey-banana/model';
import type { Entry, Outcome } from '@parlour/shared/rules';
import { ChoiceGroup, StartupForm, type Choice } from '@parlour/shared/ui';
import { LevelPicker } from '../journey/level-picker';
import { MODE_NAMES, RULES, STEERING } from '../wording';
import { JungleTrail } from './jungle-trail';

/** Offers the modes and the journey's levels, and tells the rules of the chosen one. */
@Component({
  selector: 'pl-monkey-banana-startup',
  imports: [ChoiceGroup, JungleTrail, LevelPicker, StartupForm],
  templateUrl: './monkey-banana-startup.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonkeyBananaStartup {
  readonly last = input.required<Entry<MonkeyBananaSetup | null>>();
  /** The player's best win in each category, of which each level is one. */
  readonly wins = input<Partial<Record<string, Outcome>>>({});
  readonly started = output<Entry<MonkeyBananaSetup>>();

  protected readonly modes: readonly Choice<Mode>[] = [
    {
      value: 'classic',
      label: MODE_NAMES.classic,
      detail: $localize`${GAME_TIME / 1000}:seconds: seconds`,
      picture: 'modes/stopwatch',
    },
    {
      value: 'untimed',
      label: MODE_NAMES.untimed,
      detail: $localize`Count your steps`,
      picture: 'modes/teacup',
    },
    {
      value: 'endless',
      label: MODE_NAMES.endless,
      detail: $localize`Bananas add time`,
      picture: 'palm-tree',
    },
    {
      value: 'journey',
      label: MODE_NAMES.journey,
      detail: $localize`${LEVELS.length}:count: puzzles`,
      picture: 'extras/compass',
    },
  ];

  protected readonly mode = linkedSignal(() => this.last().options?.mode ?? 'classic');
  protected readonly rules = computed(() => [...RULES[this.mode()], STEERING]);

  protected readonly stars = computed(() =>
    LEVELS.map(
      (_, index) =>
        this.wins()[monkeyBananaRules.category({ mode: 'journey', level: index + 1 })]?.score ?? 0,
    ),
  );
  protected readonly chosenLevel = linkedSignal<unknown, number | null>({
    source: this.last,
    computation: () => null,
  });
  /** Until one is chosen, it is the first with the fewest stars. */
  protected readonly level = computed(
    () => this.chosenLevel() ?? this.stars().indexOf(Math.min(...this.stars())) + 1,
  );

  protected start(): void {
    const mode = this.mode();
    this.started.emit({ options: mode === 'journey' ? { mode, level: this.level() } : { mode } });
  }
}
