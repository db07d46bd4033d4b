import { computed, signal, type Signal } from '@angular/core';
import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import {
  corrected,
  outlineOf,
  readingOf,
  stillUsed,
  textOf,
  withSuggestions,
  type Correction,
} from '@parlour/word-scramble/formats';
import {
  guessLanguage,
  keyOf,
  LIST_LIMITS,
  shortened,
  vetWords,
  type Corrections,
  type ListDraft,
  type SharedList,
} from '@parlour/word-scramble/model';

const UNNAMED = $localize`My words`;

const NONE: Corrections = {};

const BLANK: ListDraft = {
  text: '',
  name: null,
  earlier: null,
  fileName: '',
  mode: 'classic',
  replaces: null,
};

/** What stands in the editor's fields, and the list that it comes to. */
export class Draft {
  private readonly fields = signal(BLANK);

  readonly text = computed(() => this.fields().text);
  readonly mode = computed(() => this.fields().mode);
  /** The key of the kept list that this is an edit of. */
  readonly replaces = computed(() => this.fields().replaces);
  /** Whether the text came from a file, and has letters that another encoding would spoil. */
  readonly mayBeGarbled = computed(
    () => this.fields().fileName !== '' && /[\u00a1-\u00ff\ufffd]/.test(this.text()),
  );

  readonly isEmpty = computed(() => this.text().trim() === '');
  private readonly outline = computed(() => outlineOf(this.text()));
  private readonly corrections = computed(() => this.fields().corrections ?? NONE);

  /** Every piece of the text, and the words that they come to. */
  readonly reading = computed(() => {
    const outline = this.outline();

    return outline.ok ? readingOf(outline.value, this.corrections()) : null;
  });

  /** The words that stay on the list, but that only a dictation can ask. */
  readonly unscrambled = computed(() => {
    const reading = this.reading();
    if (this.mode() === 'dictation' || reading?.problem !== null) return [];
    const words = reading.words.map(([word]) => word);
    const vettings = vetWords(words, this.blocked());
    return words.filter((_, index) => !vettings[index]?.ok);
  });

  /** The pieces about which the player has yet to answer. */
  readonly questions = computed(
    () => this.reading()?.pieces.filter(({ question }) => question !== null) ?? [],
  );

  private readonly likelyLanguage = computed(() =>
    guessLanguage(this.reading()?.words.map(([word]) => word) ?? []),
  );
  readonly language = computed(() => this.fields().language ?? this.likelyLanguage());

  private readonly title = computed(() => {
    const outline = this.outline();
    return outline.ok ? outline.value.title : null;
  });

  /** What stands in the name's field. An earlier list's name gives way to a new title in the text. */
  readonly name = computed(() => {
    const { name, earlier } = this.fields();
    const isRetitled = this.title() !== null && this.title() !== earlier?.title;
    return name ?? (earlier && !isRetitled ? earlier.name : '');
  });

  /** The name of a list that is given none. */
  readonly suggestedName = computed(
    () => this.title() ?? (shortened(this.fields().fileName, LIST_LIMITS.name) || UNNAMED),
  );

  /** Why there is no list yet, if there is none. */
  readonly problem = computed(() => {
    if (this.isEmpty()) return $localize`Type or paste some words first.`;
    const outline = this.outline();
    const reason = outline.ok ? this.reading()?.problem : outline.reason;
    return reason ? $localize`This list cannot be used. ${reason}:reason:` : null;
  });

  readonly list = computed((): Verdict<SharedList> => {
    const problem = this.problem();
    if (problem !== null) return refuse(problem);
    const name = shortened(this.name(), LIST_LIMITS.name) || this.suggestedName();
    const { mode, language } = this.fields();
    return accept({
      name,
      mode,
      ...(language && { language }),
      words: this.reading()?.words ?? [],
    });
  });

  /** @param onChange Hears at once of each change that the player makes. */
  constructor(
    private readonly blocked: Signal<readonly string[]>,
    private readonly onChange: (draft: ListDraft) => void,
  ) {}

  /** Takes what the player has put in some fields. */
  change(changes: Partial<ListDraft>): void {
    this.fields.update((fields) => ({ ...fields, ...changes }));
    this.onChange(this.fields());
  }

  /** Takes new text, and forgets what was said of pieces that have gone from it. */
  type(text: string): void {
    this.fields.update((fields) => ({ ...fields, text }));
    const used = stillUsed(this.corrections(), this.reading()?.pieces ?? []);
    const isSame = Object.keys(used).length === Object.keys(this.corrections()).length;
    this.change(isSame ? {} : { corrections: used });
  }

  /** Takes what the player says of the pieces with these keys. */
  correct(keys: readonly string[], correction: Correction): void {
    this.change({ corrections: corrected(this.corrections(), keys, correction) });
  }

  /** Answers every open question as the reader suggests. */
  acceptSuggestions(): void {
    this.change({ corrections: withSuggestions(this.corrections(), this.questions()) });
  }

  /** Starts again from a file's text. */
  open(file: string, text: string): void {
    const fileName = file.replace(/\.[^.]*$/, '').replaceAll('_', ' ');
    this.resume({ ...BLANK, mode: this.mode(), text, fileName });
  }

  /** Starts again from a kept list, which it is then to replace, or from nothing. */
  edit(list: SharedList | null): void {
    const fields = list && {
      text: textOf(list.words),
      earlier: { name: list.name, title: null },
      mode: list.mode,
      language: list.language,
      replaces: keyOf(list),
    };
    this.resume({ ...BLANK, mode: this.mode(), ...fields });
  }

  /** Starts again from where a draft was left. */
  resume(draft: ListDraft): void {
    this.fields.set(draft);
  }

  /** Notes that the fields have become a list. What follows is another, unless an edit goes on. */
  finish(list: SharedList, { keepsEditing }: { keepsEditing: boolean }): void {
    const earlier = { name: list.name, title: this.title() };
    const replaces = keepsEditing && this.replaces() !== null ? keyOf(list) : null;
    this.fields.update((fields) => ({ ...fields, name: null, earlier, replaces }));
  }
}
