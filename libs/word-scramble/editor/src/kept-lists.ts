import { ChangeDetectionStrategy, Component, input, output, signal } from '@angular/core';
import { counted } from '@parlour/shared/rules';
import { Dialog, Icon } from '@parlour/shared/ui';
import type { SharedList } from '@parlour/word-scramble/model';

/** The lists that are kept in this browser, each to play, share, edit or remove. */
@Component({
  selector: 'pl-kept-lists',
  imports: [Dialog, Icon],
  templateUrl: './kept-lists.html',
  styleUrl: './kept-lists.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeptLists {
  readonly lists = input.required<readonly SharedList[]>();
  readonly played = output<SharedList>();
  readonly shared = output<SharedList>();
  readonly edited = output<SharedList>();
  readonly removed = output<SharedList>();

  /** The list of which the player is being asked whether to remove it. */
  protected readonly removing = signal<SharedList | null>(null);

  protected readonly deeds = [
    { label: 'Play', icon: 'play', act: this.played.emit.bind(this.played) },
    { label: 'Share', icon: 'share-2', act: this.shared.emit.bind(this.shared) },
    { label: 'Edit', icon: 'pencil', act: this.edited.emit.bind(this.edited) },
    { label: 'Remove', icon: 'trash-2', act: this.removing.set.bind(this.removing) },
  ];

  protected describe({ words, mode }: SharedList): string {
    return `${counted(words.length, 'word')}, ${mode === 'classic' ? 'timed' : 'untimed'}`;
  }

  protected remove(list: SharedList): void {
    this.removing.set(null);
    this.removed.emit(list);
  }
}
