import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  Injector,
  signal,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { accept, type Verdict } from '@parlour/shared/rules';
import { Icon } from '@parlour/shared/ui';
import { ListController } from '@parlour/word-scramble/controller';
import { KeptLists, ListEditor, ShareDialog } from '@parlour/word-scramble/editor';
import { wordScrambleRules, type SharedList } from '@parlour/word-scramble/model';
import { Sheet } from '../../frames/sheet';

/** Joins the editor of own word lists to their controller. It loads only when it is opened. */
@Component({
  selector: 'pl-word-scramble-lists-page',
  imports: [Icon, KeptLists, ListEditor, RouterLink, ShareDialog, Sheet],
  templateUrl: './lists-page.html',
  styleUrls: ['../../frames/notice.css', './lists-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ListsPage {
  protected readonly own = inject(ListController);
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);

  protected readonly blocked = signal<Verdict<readonly string[]>>(accept([]));
  protected readonly sharing = signal<{ list: SharedList; link: string | null } | null>(null);

  constructor() {
    void this.own.loadBlocked().then((blocked) => {
      this.blocked.set(blocked);
    });
  }

  protected play(list: SharedList, edited: SharedList | null = null): void {
    const own = this.own.keep(list, edited);
    void this.router.navigate([wordScrambleRules.id], { queryParams: { own } });
  }

  /** The list's own buttons go with it, so the focus moves to the heading. */
  protected remove(list: SharedList, heading: HTMLElement): void {
    this.own.remove(list);
    afterNextRender(
      () => {
        heading.focus();
      },
      { injector: this.injector },
    );
  }

  protected async share(list: SharedList, edited: SharedList | null = null): Promise<void> {
    this.own.keep(list, edited);
    this.sharing.set({ list, link: await this.own.linkTo(list) });
  }
}
