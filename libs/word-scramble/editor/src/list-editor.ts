import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  input,
  output,
  signal,
  viewChild,
  type ElementRef,
  type OnInit,
  type OutputEmitterRef,
} from '@angular/core';
import { Icon } from '@parlour/shared/controls';
import { refuse } from '@parlour/shared/rules';
import { ChoiceGroup, Dialog, TextField, type Choice } from '@parlour/shared/ui';
import { plural } from '@parlour/shared/wording';
import { FILE_LIMIT, openListFile, withinLimits } from '@parlour/word-scramble/formats';
import {
  keyOf,
  LIST_TERMS,
  type ListDraft,
  type ListMode,
  type SharedList,
} from '@parlour/word-scramble/model';
import { countWords } from '@parlour/word-scramble/wording';
import { Draft } from './draft';
import { LanguageField } from './language-field';
import { ListPreview } from './list-preview';
import { OpenQuestions } from './open-questions';

/** A list that is ready, and the kept one that it replaces if the player chose to edit one. */
export interface Edited {
  readonly list: SharedList;
  readonly replaces: SharedList | null;
}

/** Takes a list as it is pasted, opened or dropped, previews it, and hands it on to be kept. */
@Component({
  selector: 'pl-list-editor',
  imports: [ChoiceGroup, Dialog, Icon, LanguageField, ListPreview, OpenQuestions, TextField],
  templateUrl: './list-editor.html',
  styleUrl: './list-editor.css',
  host: { '(document:dragover)': 'allowDrop($event)', '(document:drop)': 'drop($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListEditor implements OnInit {
  /** Strings that no scramble may contain. */
  readonly blocked = input.required<readonly string[]>();
  /** The kept lists, of which one may be under edit. */
  readonly lists = input.required<readonly SharedList[]>();
  /** The draft on which the editor opens. */
  readonly resumed = input<ListDraft | null>(null);
  /** What came of the last save. */
  readonly note = input('');
  /** The fields, after each change that the player makes. */
  readonly changed = output<ListDraft>();
  /** Other text has taken the place of what was being typed. */
  readonly begun = output();
  readonly saved = output<Edited>();
  readonly played = output<Edited>();
  readonly shared = output<Edited>();
  /** A file that somebody has shared was opened. Its words are not shown, since they are the answers. */
  readonly received = output<SharedList>();

  protected readonly draft = new Draft(this.blocked, (draft) => {
    this.changed.emit(draft);
  });
  protected readonly original = computed(() => {
    const key = this.draft.replaces();
    return key === null ? null : (this.lists().find((list) => keyOf(list) === key) ?? null);
  });
  protected readonly alert = signal<{ heading: string; reason: string } | null>(null);

  /** What was asked for while questions were open. */
  protected readonly waiting = signal<OutputEmitterRef<Edited> | null>(null);

  protected readonly modes: readonly Choice<ListMode>[] = [
    {
      value: 'classic',
      label: $localize`Timed`,
      detail: $localize`${LIST_TERMS.seconds}:seconds: seconds`,
    },
    { value: 'untimed', label: $localize`Untimed`, detail: $localize`No clock` },
    { value: 'dictation', label: $localize`Dictation`, detail: $localize`No scramble` },
  ];

  protected readonly summary = computed(() => {
    const reading = this.draft.reading();
    if (this.draft.isEmpty()) return $localize`The words will show here, as they will be played.`;
    if (this.draft.problem() !== null || !reading) return this.draft.problem();
    const { words, pieces } = reading;
    const leftOut = pieces.filter(({ role, fault }) => role === 'out' || fault);
    const { length: open } = this.draft.questions();
    const clues = words.filter((entry) => entry.length > 1).length;
    return [
      $localize`${countWords(words.length)}:words: and ${plural(clues, $localize`{count, plural, one {# clue} other {# clues}}`)}:count:.`,
      leftOut.length > 0 ? $localize`${leftOut.length}:count: left out.` : '',
      open > 0 ? $localize`${open}:count: to check.` : '',
      words.length > LIST_TERMS.wordsDealt
        ? $localize`Each game draws ${LIST_TERMS.wordsDealt}:wordsDealt:.`
        : '',
    ].join(' ');
  });

  private readonly field = viewChild.required<ElementRef<HTMLTextAreaElement>>('field');
  private readonly deeds = viewChild.required<ElementRef<HTMLElement>>('deeds');
  private readonly preview = viewChild(ListPreview);
  private readonly injector = inject(Injector);

  /** Fills the fields before they are first drawn. */
  ngOnInit(): void {
    const resumed = this.resumed();
    if (resumed) this.draft.resume(resumed);
  }

  /** Opens a kept list for editing, or with null begins a new one. */
  edit(list: SharedList | null): void {
    this.begun.emit();
    this.draft.edit(list);
    this.field().nativeElement.focus();
  }

  /** Goes on with a draft. */
  resume(draft: ListDraft): void {
    this.draft.resume(draft);
    this.field().nativeElement.focus();
  }

  /** Keeps pasted or dropped text out of the field if there is too much of it to show. */
  protected screen(event: InputEvent, field: HTMLTextAreaElement): void {
    const { value, selectionStart, selectionEnd } = field;
    const added = event.data ?? '';
    if (added.length <= 1) return;
    const text = value.slice(0, selectionStart) + added + value.slice(selectionEnd);
    const shown = withinLimits(text);
    if (shown.ok && shown.value === text) return;
    event.preventDefault();
    if (shown.ok) this.draft.type(shown.value);
    else this.alert.set({ heading: $localize`That is too much to paste`, reason: shown.reason });
  }

  /** The list under edit stays as it is, and the fields go on as a new one. */
  protected keepBoth(): void {
    this.draft.change({ replaces: null });
    this.field().nativeElement.focus();
  }

  /** Answers the open questions as suggested, and goes on with any deed that was waiting for that. */
  protected accept(deed: OutputEmitterRef<Edited> | null = null): void {
    this.waiting.set(null);
    this.draft.acceptSuggestions();
    if (deed) this.finish(deed);
    else
      this.deeds()
        .nativeElement.querySelector<HTMLElement>('.primary')
        ?.focus({ preventScroll: true });
  }

  /** Goes back from the questions' dialog to the first of them in the preview. */
  protected review(): void {
    this.waiting.set(null);
    afterNextRender(() => this.preview()?.focusQuestion(), { injector: this.injector });
  }

  protected finish(deed: OutputEmitterRef<Edited>): void {
    const list = this.draft.list();
    if (list.ok && this.draft.questions().length > 0) {
      this.waiting.set(deed);
      return;
    }
    if (!list.ok) {
      this.alert.set({ heading: $localize`Not ready yet`, reason: list.reason });
      return;
    }
    deed.emit({ list: list.value, replaces: this.original() });
    this.draft.finish(list.value, { keepsEditing: deed === this.saved });
  }

  protected pick(picker: HTMLInputElement): void {
    void this.open(picker.files?.[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = '';
  }

  protected allowDrop(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  protected drop(event: DragEvent): void {
    this.allowDrop(event);
    void this.open(event.dataTransfer?.files[0]);
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    // One byte over the limit is enough to know that it is too big.
    const buffer = await file
      .slice(0, FILE_LIMIT + 1)
      .arrayBuffer()
      .catch(() => null);
    const opened = buffer
      ? openListFile(new Uint8Array(buffer))
      : refuse($localize`It could not be read. It may be a folder, or may have been moved.`);

    if (!opened.ok) {
      this.alert.set({
        heading: $localize`${file.name}:name: could not be opened`,
        reason: opened.reason,
      });
    } else if (opened.value.kind === 'shared') {
      this.received.emit(opened.value.list);
    } else {
      this.begun.emit();
      this.draft.open(file.name, opened.value.text);
    }
  }
}
