import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { accept, type Entry, type Verdict } from '@parlour/shared/rules';
import {
  ChoiceGroup,
  IS_FOR_ROOM,
  StartupForm,
  Switch,
  TextField,
  type Choice,
} from '@parlour/shared/ui';
import { worded } from '@parlour/shared/wording';
import {
  DIFFICULTIES,
  DIFFICULTY_IDS,
  inLanguage,
  labelOf,
  LIST_TERMS,
  parseUser,
  practiceOf,
  requireDifficulty,
  WORDS_DEALT,
  wordsToLearn,
  type DifficultyId,
  type ListMode,
  type ListProgress,
  type Mode,
  type SharedList,
  type WordLanguage,
  type WordScrambleOptions,
} from '@parlour/word-scramble/model';

import { countWords, describeRefusal } from '@parlour/word-scramble/wording';
import { COMMON_RULES, DIFFICULTY_NAMES, listRules, RULES } from '../wording';
import { ListCard } from './list-card';
import { SampleRack } from './sample-rack';

/** Asks for initials, a mode and a difficulty. A first visit has no difficulty chosen. */
@Component({
  selector: 'pl-word-scramble-startup',
  imports: [ChoiceGroup, ListCard, SampleRack, StartupForm, Switch, TextField],
  templateUrl: './word-scramble-startup.html',
  styles: '.actions { justify-content: center; margin-block: -0.4rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WordScrambleStartup {
  readonly last = input.required<Entry<WordScrambleOptions | null>>();
  /** A list to play in place of the built-in words, with the mode in which it is offered. */
  readonly list = input<SharedList | null>(null);
  /** The players of a match go by their names, so it asks for no initials. */
  readonly isMatch = input(false);
  private readonly isForRoom = inject(IS_FOR_ROOM);
  protected readonly isUnsigned = computed(() => this.isMatch() || this.isForRoom());
  /** How far the player has come with the list, given their initials. */
  readonly progressOf = input<((initials: string) => ListProgress) | null>(null);
  readonly isLowerCase = input(false);
  readonly language = input<WordLanguage>('en');
  readonly languages = input<readonly Choice<WordLanguage>[]>([]);
  readonly languageChosen = output<WordLanguage>();
  readonly lowerCaseChanged = output<boolean>();
  /** The options that "Start" would use, whenever they are whole. */
  readonly chose = output<WordScrambleOptions>();
  readonly started = output<Entry<WordScrambleOptions>>();

  private readonly untimedWords = computed(() => {
    const list = this.list();
    return list ? Math.min(list.words.length, LIST_TERMS.wordsDealt) : WORDS_DEALT.untimed;
  });
  protected readonly modes = computed((): Choice<ListMode>[] => [
    {
      value: 'classic',
      label: this.list() ? $localize`Timed` : $localize`Classic`,
      detail: this.list()
        ? $localize`${LIST_TERMS.seconds}:seconds: seconds`
        : $localize`Against the clock`,
      picture: 'modes/stopwatch',
    },
    {
      value: 'untimed',
      label: $localize`Untimed`,
      detail: countWords(this.untimedWords()),
      picture: 'modes/teacup',
    },
    ...(this.list()
      ? [
          {
            value: 'dictation',
            label: $localize`Dictation`,
            detail: $localize`No scramble`,
            picture: 'modes/ear',
          } as const,
        ]
      : []),
  ]);
  protected readonly mode = linkedSignal((): ListMode => {
    const mode = (this.list() ?? this.last().options)?.mode ?? 'classic';
    // In a room, everybody is to meet all of a teacher's words.
    const isMisfit = this.list() ? mode === 'classic' && this.isForRoom() : mode === 'dictation';
    return isMisfit ? 'untimed' : mode;
  });
  private readonly builtInMode = computed((): Mode =>
    this.mode() === 'classic' ? 'classic' : 'untimed',
  );
  protected readonly progress = computed(() => this.progressOf()?.(this.initialsText()) ?? null);
  protected readonly toLearn = computed(() => wordsToLearn(this.progress() ?? new Map()));
  protected readonly rules = computed(() =>
    this.list()
      ? listRules(this.mode(), this.untimedWords())
      : [RULES[this.builtInMode()], ...COMMON_RULES],
  );

  protected readonly difficulties = computed(() =>
    DIFFICULTY_IDS.map((value): Choice<DifficultyId | null> => {
      const { seconds, shortest, longest, pointsPerLetter } = DIFFICULTIES[value];
      const detail = [
        ...(this.mode() === 'classic' ? [$localize`${seconds}:seconds: seconds`] : []),
        $localize`${shortest}:shortest:–${longest}:longest: letters`,
        $localize`${pointsPerLetter}:points: a letter`,
      ].join('\n');
      return { value, label: DIFFICULTY_NAMES[value], detail };
    }),
  );

  protected readonly initialsText = linkedSignal(() => this.last().player ?? '');
  protected readonly chosen = linkedSignal(() => {
    const { options } = this.last();
    return options && 'difficulty' in options ? options.difficulty : null;
  });
  protected readonly user = computed(() => worded(parseUser(this.initialsText()), describeRefusal));
  protected readonly options = computed((): Verdict<WordScrambleOptions> => {
    const [mode, list] = [this.mode(), this.list()];
    if (list) return accept({ mode, list: labelOf(list) });
    const difficulty = worded(requireDifficulty(this.chosen()), describeRefusal);
    return difficulty.ok
      ? accept({
          mode: this.builtInMode(),
          difficulty: difficulty.value,
          ...inLanguage(this.language()),
        })
      : difficulty;
  });

  constructor() {
    effect(() => {
      const options = this.options();
      if (options.ok) this.chose.emit(options.value);
    });
  }

  /** Starts a round of the whole list or, given some of its words, of those alone. */
  protected start(words: readonly string[] = []): void {
    const [user, chosen] = [this.user(), this.options()];
    if (!chosen.ok) return;
    const options = practiceOf(chosen.value, words) ?? chosen.value;
    this.started.emit({ ...(user.ok && { player: user.value.initials }), options });
  }
}
