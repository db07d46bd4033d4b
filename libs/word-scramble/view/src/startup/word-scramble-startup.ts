import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import type { Entry } from '@parlour/shared/rules';
import { ChoiceGroup, StartupForm, TextField, type Choice } from '@parlour/shared/ui';
import {
  DIFFICULTIES,
  DIFFICULTY_IDS,
  parseUser,
  requireDifficulty,
  WORDS_DEALT,
  type DifficultyId,
  type Mode,
  type WordScrambleOptions,
} from '@parlour/word-scramble/model';
import { COMMON_RULES, RULES } from '../wording';
import { SampleRack } from './sample-rack';

/** Asks for initials, a mode and a difficulty. A first visit has no difficulty chosen. */
@Component({
  selector: 'pl-word-scramble-startup',
  imports: [ChoiceGroup, SampleRack, StartupForm, TextField],
  templateUrl: './word-scramble-startup.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordScrambleStartup {
  readonly last = input.required<Entry<WordScrambleOptions | null>>();
  readonly started = output<Entry<WordScrambleOptions>>();

  protected readonly modes: readonly Choice<Mode>[] = [
    { value: 'classic', label: 'Classic', detail: 'Against the clock', picture: 'stopwatch' },
    {
      value: 'untimed',
      label: 'Untimed',
      detail: `${WORDS_DEALT.untimed} words`,
      picture: 'teacup',
    },
  ];
  protected readonly mode = linkedSignal(() => this.last().options?.mode ?? 'classic');
  protected readonly rules = computed(() => [RULES[this.mode()], ...COMMON_RULES]);

  protected readonly difficulties = computed(() =>
    DIFFICULTY_IDS.map((value): Choice<DifficultyId | null> => {
      const { name, seconds, shortest, longest, pointsPerLetter } = DIFFICULTIES[value];
      const detail = [
        ...(this.mode() === 'classic' ? [`${seconds} seconds`] : []),
        `${shortest}–${longest} letters`,
        `${pointsPerLetter} a letter`,
      ].join('\n');
      return { value, label: name, detail };
    }),
  );

  /** Who is playing, as it has been typed so far. */
  readonly initialsText = linkedSignal(() => this.last().player);
  protected readonly chosen = linkedSignal(() => this.last().options?.difficulty ?? null);
  protected readonly user = computed(() => parseUser(this.initialsText()));
  protected readonly difficulty = computed(() => requireDifficulty(this.chosen()));

  protected start(): void {
    const [user, difficulty] = [this.user(), this.difficulty()];
    if (!user.ok || !difficulty.ok) return;
    this.started.emit({
      player: user.value.initials,
      options: { mode: this.mode(), difficulty: difficulty.value },
    });
  }
}
