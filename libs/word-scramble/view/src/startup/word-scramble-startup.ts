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
import { wordScrambleGuide } from '../guide';
import {
  DIFFICULTIES,
  DIFFICULTY_IDS,
  parseUser,
  requireDifficulty,
  type DifficultyId,
  type WordScrambleOptions,
} from '@parlour/word-scramble/model';

/** Asks for initials and a difficulty, of which none is chosen on a first visit. */
@Component({
  selector: 'pl-word-scramble-startup',
  imports: [ChoiceGroup, StartupForm, TextField],
  templateUrl: './word-scramble-startup.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordScrambleStartup {
  readonly last = input.required<Entry<WordScrambleOptions | null>>();
  readonly started = output<Entry<WordScrambleOptions>>();

  protected readonly rules = wordScrambleGuide.rules;
  protected readonly choices = DIFFICULTY_IDS.map((value): Choice<DifficultyId | null> => {
    const { name, seconds, shortest, longest, pointsPerLetter } = DIFFICULTIES[value];
    const detail = [
      `${seconds} seconds`,
      `${shortest}–${longest} letters`,
      `${pointsPerLetter} a letter`,
    ].join('\n');
    return { value, label: name, detail };
  });

  protected readonly initialsText = linkedSignal(() => this.last().player);
  protected readonly chosen = linkedSignal(() => this.last().options?.difficulty ?? null);
  protected readonly user = computed(() => parseUser(this.initialsText()));
  protected readonly difficulty = computed(() => requireDifficulty(this.chosen()));

  protected start(): void {
    const [user, difficulty] = [this.user(), this.difficulty()];
    if (!user.ok || !difficulty.ok) return;
    this.started.emit({
      player: user.value.initials,
      options: { mode: 'classic', difficulty: difficulty.value },
    });
  }
}
