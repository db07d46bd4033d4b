import { inject, Injectable } from '@angular/core';
import { Actions, ofType } from '@ngrx/effects';
import { LayoutFiles } from '@parlour/mahjong/data';

import { TILE_SETS, type OpenedLayouts } from '@parlour/mahjong/model';
import { StorageStatus } from '@parlour/shared/preferences';
import { firstValueFrom, from, takeUntil } from 'rxjs';
import { MahjongController } from '../mahjong.controller';
import { mahjongFeature } from '../mahjong.feature';
import { LibraryController } from './library.controller';
import { builtInCalled, sharedIn } from './linked-layouts';

const NONE: OpenedLayouts = { layouts: [], problems: [] };

/** The parameters of Mahjong's startup address, as they were written. */
export interface MahjongLink {
  /** The id of a built-in layout. */
  readonly layout?: string;
  /** The name of the file that `parlour mahjong -f` is serving. */
  readonly file?: string;
  /** A layout that somebody has shared. */
  readonly shape?: string;
  readonly tileset?: string;
  readonly seed?: string;
  /** If this is there at all, the board is dealt without waiting for "Start". */
  readonly start?: string;
}

/** Sets the startup screen up as its address asks. */
@Injectable({ providedIn: 'root' })
export class LinkController {
  private readonly mahjong = inject(MahjongController);
  private readonly library = inject(LibraryController);
  private readonly files = inject(LayoutFiles);
  private readonly storage = inject(StorageStatus);
  private readonly actions$ = inject(Actions);

  /** Whatever in the link cannot be done is reported, and then nothing starts by itself. */
  async follow(link: MahjongLink): Promise<void> {
    const problems: string[] = [];

    const tileSet = TILE_SETS.find((name) => name === link.tileset);
    if (tileSet) this.mahjong.useTileSet(tileSet);
    else if (link.tileset !== undefined)
      problems.push($localize`There is no tile set called "${link.tileset}:tileset:".`);

    if (link.layout ?? link.file ?? link.shape) this.library.awaitChoice();
    else this.library.show();
    const builtIn =
      link.layout === undefined ? NONE : await this.unlessLeft(builtInCalled(link.layout));
    if (!builtIn) return;
    problems.push(...builtIn.problems);

    // A link that starts by itself gives everyone the same board, whatever they played last.
    const shown =
      builtIn.layouts[0] ?? (link.start === undefined ? undefined : this.library.defaultLayout());
    const fetching = this.fetch(link);

    const served = fetching ? await this.unlessLeft(fetching) : NONE;
    if (!served) return;
    problems.push(...served.problems);
    const chosen = served.layouts[0] ?? shown;
    if (chosen) this.library.choose(chosen);
    else if (!this.library.chosen()) this.library.show();
    if (served.layouts.length + problems.length > 0) {
      const reported = this.library.report({ layouts: served.layouts, problems });
      if ((await this.unlessLeft(reported)) === null) return;
    }

    const layout = fetching ? served.layouts[0] : shown;
    if (link.start === undefined || !layout || problems.length > 0) return;
    const { playthrough } = this.mahjong;
    // A link may not throw a game away, as it would one that could not be saved.
    if (playthrough.hasProgress() && this.storage.problem()) return;
    this.library.closeReport();
    // It starts beside any other game, but takes the place of an ordinary board with no move made.
    const current = playthrough.current();
    const isKept = playthrough.hasProgress() || Boolean(current?.day ?? current?.rival);
    const options = { layout, dealing: 'winnable', mode: 'classic' } as const;
    playthrough.start({ options, seed: link.seed }, isKept ? null : current);
  }

  private fetch({ file, shape }: MahjongLink): Promise<OpenedLayouts> | null {
    if (shape !== undefined) return sharedIn(shape, this.files);
    return file === undefined ? null : this.files.fetch(file);
  }

  /** What some work gives, or null if the player leaves the screen before it is done. */
  private unlessLeft<Value>(work: Promise<Value>): Promise<Value | null> {
    const left$ = this.actions$.pipe(ofType(mahjongFeature.actions.left));
    return firstValueFrom(from(work).pipe(takeUntil(left$)), { defaultValue: null });
  }
}
