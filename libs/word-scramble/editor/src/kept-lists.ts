import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { Icon } from '@parlour/shared/controls';
import type { KeptDraft } from '@parlour/shared/rules';
import { Dialog } from '@parlour/shared/ui';
import {
  LIST_LIMITS,
  shortened,
  type ListDraft,
  type ListMode,
  type SharedList,
} from '@parlour/word-scramble/model';
import { countWords } from '@parlour/word-scramble/wording';

const MODES: Readonly<Record<ListMode, string>> = {
  classic: $localize`timed`,
  untimed: $localize`untimed`,
  dictation: $localize`dictation`,
};

/** A list or a draft, and what can be done with it. */
interface Row {
  readonly name: string;
  /** What its buttons and questions call it. */
  readonly title: string;
  readonly detail: string;
  readonly isDraft: boolean;
  readonly deeds: readonly { label: string; icon: string; act: () => void }[];
  readonly remove: () => void;
}

/** The drafts and the lists that are kept in this browser. */
@Component({
  selector: 'pl-kept-lists',
  imports: [Dialog, Icon],
  templateUrl: './kept-lists.html',
  styleUrl: './kept-lists.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeptLists {
  readonly lists = input.required<readonly SharedList[]>();
  readonly drafts = input.required<readonly KeptDraft<ListDraft>[]>();
  readonly played = output<SharedList>();
  readonly shared = output<SharedList>();
  readonly edited = output<SharedList>();
  readonly removed = output<SharedList>();
  readonly draftResumed = output<KeptDraft<ListDraft>>();
  readonly draftRemoved = output<KeptDraft<ListDraft>>();

  protected readonly words = {
    remove: (title: string) => $localize`Remove ${title}:title:`,
    ask: (title: string) => $localize`Remove ${title}:title:?`,
  };
  /** The row of which the player is being asked whether to remove it. */
  protected readonly removing = signal<Row | null>(null);

  protected readonly rows = computed(() => [
    ...this.drafts().map((draft) => this.rowOfDraft(draft)),
    ...this.lists().map((list) => this.rowOfList(list)),
  ]);

  private rowOfList(list: SharedList): Row {
    const { name, words, mode } = list;
    return {
      name,
      title: name,
      detail: `${countWords(words.length)}, ${MODES[mode]}`,
      isDraft: false,
      deeds: [
        { label: $localize`Play`, icon: 'play', act: this.played.emit.bind(this.played, list) },
        { label: $localize`Share`, icon: 'share-2', act: this.shared.emit.bind(this.shared, list) },
        { label: $localize`Edit`, icon: 'pencil', act: this.edited.emit.bind(this.edited, list) },
      ],
      remove: this.removed.emit.bind(this.removed, list),
    };
  }

  /** A draft that was given no name goes by its first words. */
  private rowOfDraft(kept: KeptDraft<ListDraft>): Row {
    const { name: given, text, earlier, replaces } = kept.draft;
    const start = text
      .trim()
      .slice(0, 500)
      .replace(/\s*\n\s*/g, ', ');
    const known = given ?? (replaces === null ? null : earlier?.name);
    const name = shortened(known ?? '', LIST_LIMITS.name) || shortened(start, LIST_LIMITS.name);
    const act = this.draftResumed.emit.bind(this.draftResumed, kept);
    return {
      name,
      title: $localize`the draft ${name}:name:`,
      detail: $localize`Draft, not finished`,
      isDraft: true,
      deeds: [{ label: $localize`Continue`, icon: 'pencil', act }],
      remove: this.draftRemoved.emit.bind(this.draftRemoved, kept),
    };
  }
}
