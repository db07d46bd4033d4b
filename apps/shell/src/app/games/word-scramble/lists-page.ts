import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  Injector,
  signal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import { Sheet } from '@parlour/arcade/frames';
import { Icon } from '@parlour/shared/controls';
import { accept, type Verdict } from '@parlour/shared/rules';
import { ListController } from '@parlour/word-scramble/controller';
import { LIST_DRAFTS } from '@parlour/word-scramble/drafts';
import { KeptLists, ListEditor, ShareDialog, type Edited } from '@parlour/word-scramble/editor';
import { keyOf, wordScrambleRules, type SharedList } from '@parlour/word-scramble/model';

/** Joins the editor of own word lists to their controller. It loads only when it is opened. */
@Component({
  selector: 'pl-word-scramble-lists-page',
  imports: [Icon, KeptLists, ListEditor, RouterLink, ShareDialog, Sheet],
  templateUrl: './lists-page.html',
  styleUrl: './lists-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ListsPage {
  protected readonly own = inject(ListController);
  protected readonly drafts = inject(LIST_DRAFTS);
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);

  protected readonly lists = toSignal(this.own.lists$, { initialValue: [] });
  protected readonly resumed = this.drafts.resume();
  /** What came of the last save. */
  protected readonly note = signal('');
  protected readonly blocked = signal<Verdict<readonly string[]>>(accept([]));
  protected readonly sharing = signal<{ list: SharedList; link: string | null } | null>(null);

  constructor() {
    void this.own.loadBlocked().then((blocked) => {
      this.blocked.set(blocked);
    });
  }

  protected async save({ list, replaces }: Edited): Promise<void> {
    const saving = this.own.keep(list, replaces);
    this.drafts.discardAfter(saving);
    this.note.set(
      (await saving)
        ? $localize`"${list.name}:name:" is saved.`
        : $localize`"${list.name}:name:" could not be saved.`,
    );
  }

  protected play(list: SharedList): void {
    void this.router.navigate([wordScrambleRules.id], { queryParams: { own: keyOf(list) } });
  }

  protected async share(list: SharedList): Promise<void> {
    this.sharing.set({ list, link: await this.own.linkTo(list) });
  }

  /** A removed row's own buttons go with it, so the focus needs another place. */
  protected focusOn(heading: HTMLElement): void {
    afterNextRender(
      () => {
        heading.focus();
      },
      { injector: this.injector },
    );
  }
}
