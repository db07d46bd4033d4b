import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import {
  DEFAULT_SETUP,
  parseLength,
  RIVAL_IDS,
  RIVAL_MATCH,
  VARIANT_IDS,
  VARIANTS,
  type FormatId,
  type MatchSetup,
  type RivalId,
} from '@parlour/rock-paper-scissors/model';
import { describeRefusal } from '@parlour/rock-paper-scissors/wording';
import type { Entry } from '@parlour/shared/rules';
import { ChoiceGroup, IS_FOR_ROOM, StartupForm, TextField, type Choice } from '@parlour/shared/ui';
import { checkName, worded } from '@parlour/shared/wording';
import { CONTEST_RULES, MATCH_RULES, RIVAL_RULES } from '../guide';
import { Hands } from '../ring/hands';
import { RivalLadder } from '../rivals/rival-ladder';
import { VARIANT_NAMES } from '../wording';
import { VariantDiagram } from './variant-diagram';

/** Asks for a name and either a rival or a variant and a length, and explains the chosen variant. */
@Component({
  selector: 'pl-rock-paper-scissors-startup',
  imports: [ChoiceGroup, Hands, RivalLadder, StartupForm, TextField, VariantDiagram],
  templateUrl: './rock-paper-scissors-startup.html',
  styleUrl: './rock-paper-scissors-startup.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RockPaperScissorsStartup {
  readonly last = input.required<Entry<MatchSetup | null>>();
  /** Whether people are to play each other, and so need no name typed. */
  readonly isMatch = input(false);
  /** The player's best win in each category, of which each rival is one. */
  readonly wins = input<Partial<Record<string, unknown>>>({});
  private readonly isForRoom = inject(IS_FOR_ROOM);
  protected readonly isUnsigned = computed(() => this.isMatch() || this.isForRoom());
  readonly started = output<Entry<MatchSetup>>();

  protected readonly words = {
    rounds: $localize`Number of rounds`,
    wins: $localize`Number of wins`,
  };
  protected readonly rules = computed(() => {
    if (this.isMatch()) return CONTEST_RULES;
    return this.hasRival() ? RIVAL_RULES : MATCH_RULES;
  });
  protected readonly opponents: Choice<boolean>[] = [
    { value: false, label: $localize`Computer` },
    { value: true, label: $localize`Rivals` },
  ];
  protected readonly variantChoices = VARIANT_IDS.map((value) => ({
    value,
    label: VARIANT_NAMES[value],
    detail: $localize`${VARIANTS[value].throws.length}:count: throws`,
  }));
  protected readonly formatChoices: Choice<FormatId>[] = [
    { value: 'rounds', label: $localize`Rounds`, detail: $localize`All are played` },
    { value: 'first-to', label: $localize`First to`, detail: $localize`A race for wins` },
  ];

  private readonly lastSetup = computed(() => {
    const { options } = this.last();
    return options && !options.rival ? options : DEFAULT_SETUP;
  });
  protected readonly wantsRival = linkedSignal(() => this.last().options?.rival !== undefined);
  protected readonly hasRival = computed(() => this.wantsRival() && !this.isMatch());
  protected readonly beaten = computed(() => RIVAL_IDS.filter((rival) => this.wins()[rival]));
  protected readonly chosenRival = linkedSignal<unknown, RivalId | null>({
    source: this.last,
    computation: () => null,
  });
  /** Until one is chosen, it is the first who has not been beaten. */
  protected readonly rival = computed(
    () => this.chosenRival() ?? RIVAL_IDS.find((rival) => !this.wins()[rival]) ?? 'mystery',
  );
  protected readonly checks = computed(() => [
    ...(this.isUnsigned() ? [] : [this.name()]),
    ...(this.hasRival() ? [] : [this.length()]),
  ]);
  protected readonly nameText = linkedSignal(() => this.last().player ?? '');
  protected readonly variant = linkedSignal(() => this.lastSetup().variant);
  protected readonly format = linkedSignal(() => this.lastSetup().format);
  protected readonly lengthText = linkedSignal(() => String(this.lastSetup().length));
  protected readonly name = computed(() => checkName(this.nameText()));
  protected readonly length = computed(() =>
    worded(parseLength(this.lengthText()), describeRefusal),
  );

  /** Goes to the next length up or down, if there is one. A mistyped length becomes the default. */
  protected step(by: number): void {
    const length = this.length();
    const next = String(length.ok ? length.value + by : DEFAULT_SETUP.length);
    if (parseLength(next).ok) this.lengthText.set(next);
  }

  protected start(): void {
    const [name, length] = [this.name(), this.length()];
    const signed = name.ok && { player: name.value };
    if (this.hasRival()) {
      this.started.emit({ ...signed, options: { ...RIVAL_MATCH, rival: this.rival() } });
    } else if (length.ok) {
      const options = { variant: this.variant(), format: this.format(), length: length.value };
      this.started.emit({ ...signed, options });
    }
  }
}
