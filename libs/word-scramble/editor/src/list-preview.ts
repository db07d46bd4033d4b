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
import { outcomeOf, ROLE_NAMES, type Correction, type Piece } from '@parlour/word-scramble/formats';
import type { Role } from '@parlour/word-scramble/model';

/** How many pieces are drawn at first, and added at a time. Drawing thousands would slow typing. */
const [FIRST_PIECES, MORE_PIECES] = [100, 500];

const NEXT_ROLE: Readonly<Record<Role, Role>> = { word: 'clue', clue: 'out', out: 'word' };

/** Every piece of a list's text, line by line, with a button that changes its role. */
@Component({
  selector: 'pl-list-preview',
  templateUrl: './list-preview.html',
  styleUrl: './list-preview.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListPreview {
  readonly pieces = input.required<readonly Piece[]>();
  readonly corrected = output<{ keys: readonly string[]; correction: Correction }>();

  protected readonly words = {
    text: ({ line }: Piece) => $localize`Text in line ${line}:line:`,
    role: (piece: Piece) => `${ROLE_NAMES[outcomeOf(piece)]}${piece.question ? '?' : ''}`,
  };
  protected readonly outcomeOf = outcomeOf;

  private readonly room = signal(FIRST_PIECES);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  /** The key of the piece that was last touched, under which further choices are offered. */
  protected readonly touched = signal<string | null>(null);
  /** Questions that have been drawn stay in view once they are answered. */
  private readonly asked = new Set<string>();

  /** The start of the text, and as many questions from further down. */
  private readonly shown = computed(() => {
    const open = this.pieces().filter(({ question }) => question !== null);
    for (const { key } of open.slice(0, this.room())) this.asked.add(key);
    return this.pieces().filter(({ key }, index) => index < this.room() || this.asked.has(key));
  });
  protected readonly hasMore = computed(() => this.shown().length < this.pieces().length);

  protected readonly lines = computed(() => {
    const lines = new Map<number, Piece[]>();
    for (const piece of this.shown())
      lines.set(piece.line, [...(lines.get(piece.line) ?? []), piece]);
    return Array.from(lines, ([number, pieces]) => ({ number, pieces }));
  });

  /** Takes the focus to the first open question. */
  focusQuestion(): void {
    this.element.querySelector<HTMLElement>('.asked button')?.focus();
  }

  protected cycle({ key, role }: Piece): void {
    this.touched.set(key);
    this.corrected.emit({ keys: [key], correction: { role: NEXT_ROLE[role] } });
  }

  /** The pieces like this one that are not yet settled in its role. */
  protected othersLike({ key, kind, role, question, entry }: Piece): string[] {
    if (question !== null) return [];
    const alike = this.pieces().filter((other) => other.kind === kind);
    const place = alike.findIndex((other) => other.key === key);
    // A clue needs a word, so among lines that are all alike, every second one is like it.
    const isAmongWords =
      role === 'clue' && alike[place - 1]?.role === 'word' && alike[place - 1]?.entry === entry - 1;
    return alike
      .filter((other, index) => other.key !== key && !(isAmongWords && (index - place) % 2 !== 0))
      .filter((other) => other.role !== role || (other.question !== null && other.fault === null))
      .map((other) => other.key);
  }

  /** This piece and all like it that could be split too. */
  protected splittableLike({ kind }: Piece): string[] {
    return this.pieces().flatMap((other) =>
      other.kind === kind && other.canSplit ? [other.key] : [],
    );
  }

  /** The button that was pressed goes, so the focus moves to a piece of its line. */
  protected correct(keys: readonly string[], correction: Correction, line: HTMLElement): void {
    this.touched.set(null);
    this.corrected.emit({ keys, correction });
    afterNextRender(() => line.querySelector('button')?.focus(), { injector: this.injector });
  }

  protected showMore(list: HTMLElement): void {
    this.room.update((room) => room + MORE_PIECES);
    list.querySelector<HTMLElement>('li:last-child button')?.focus();
  }
}
