import { computed, linkedSignal, signal, type Signal } from '@angular/core';
import { accept, decodeText, refuse, type Verdict } from '@parlour/shared/rules';
import { previewOf, readTable, textOf, type Layout } from '@parlour/word-scramble/formats';
import { LIST_LIMITS, shortened, type Mode, type SharedList } from '@parlour/word-scramble/model';

const UNNAMED = 'My words';

/** A file whose encoding had to be guessed, and the one in which it is now read. */
interface Undecided {
  readonly bytes: Uint8Array;
  readonly encoding: string;
}

/** What stands in the editor's fields, and the list that it comes to. */
export class Draft {
  readonly text = signal('');
  readonly name = signal('');
  readonly mode = signal<Mode>('classic');
  readonly undecided = signal<Undecided | null>(null);
  private readonly fileName = signal('');

  readonly isEmpty = computed(() => this.text().trim() === '');
  readonly table = computed(() => readTable(this.text()));

  /** What the player has said of the layout. It holds for as long as the columns are the same. */
  private readonly choices = linkedSignal<string, Partial<Layout>>({
    source: computed(() => {
      const table = this.table();
      return table.ok ? table.value.columns.map(({ index }) => index).join() : '';
    }),
    computation: () => ({}),
  });

  /** How the text is being read, and what comes of that. */
  readonly reading = computed(() => {
    const table = this.table();
    if (!table.ok) return null;
    const layout = { ...table.value.guess, ...this.choices() };
    return { table: table.value, layout, preview: previewOf(table.value, layout, this.blocked()) };
  });

  /** The name of a list that is given none. */
  readonly suggestedName = computed(
    () => this.reading()?.table.title ?? (shortened(this.fileName(), LIST_LIMITS.name) || UNNAMED),
  );

  /** Why there is no list yet, if there is none. */
  readonly problem = computed(() => {
    if (this.isEmpty()) return 'Type or paste some words first.';
    const table = this.table();
    const reason = table.ok ? this.reading()?.preview.problem : table.reason;
    return reason ? `This list cannot be used. ${reason}` : null;
  });

  readonly list = computed((): Verdict<SharedList> => {
    const problem = this.problem();
    if (problem !== null) return refuse(problem);
    const name = shortened(this.name(), LIST_LIMITS.name) || this.suggestedName();
    return accept({ name, mode: this.mode(), words: this.reading()?.preview.words ?? [] });
  });

  constructor(private readonly blocked: Signal<readonly string[]>) {}

  /** Takes text as it is typed. It then no longer follows any file. */
  type(text: string): void {
    this.text.set(text);
    this.undecided.set(null);
  }

  /** Starts again from a file's text. `guessed` has its bytes, if its encoding was a guess. */
  open(fileName: string, text: string, guessed: Uint8Array | null): void {
    this.begin(text, '');
    this.fileName.set(fileName.replace(/\.[^.]*$/, '').replaceAll('_', ' '));
    this.undecided.set(guessed && { bytes: guessed, encoding: 'windows-1252' });
  }

  /** Starts again from a list, or from nothing. */
  edit(list: SharedList | null): void {
    this.begin(list ? textOf(list.words) : '', list?.name ?? '');
    if (list) this.mode.set(list.mode);
  }

  /** Reads the file again in another encoding. */
  decodeAs(encoding: string): void {
    const bytes = this.undecided()?.bytes;
    if (!bytes) return;
    this.undecided.set({ bytes, encoding });
    this.text.set(decodeText(bytes, encoding));
  }

  /** Overrules part of the guessed layout. */
  choose(choice: Partial<Layout>): void {
    this.choices.update((earlier) => ({ ...earlier, ...choice }));
  }

  private begin(text: string, name: string): void {
    this.type(text);
    this.name.set(name);
    this.fileName.set('');
    this.choices.set({});
  }
}
