import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  type Signal,
  type Type,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { Dailies } from '@parlour/shared/playthrough';
import { from } from 'rxjs';
import { CATALOGUE } from '../catalogue';
import { STAGES } from '../daily/stages';
import { Highlights, type Highlight } from './highlights';
import { Poster } from './poster';
import { Seafront } from './seafront';

/** The front of the parlour: a card for each game, under a striped awning. */
@Component({
  selector: 'pl-home',
  imports: [NgComponentOutlet, Poster, RouterLink, Seafront],
  templateUrl: './home.html',
  styleUrl: './home.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Home {
  protected readonly games = CATALOGUE;
  protected readonly highlights: Signal<Partial<Record<string, Highlight>>> =
    inject(Highlights).byGame;
  protected readonly today = inject(Dailies).today;
  protected readonly stages = STAGES;
  protected readonly dailiesDone = computed(
    () => CATALOGUE.filter(({ id }) => this.today().tries[id]?.stage === 'done').length,
  );
  /** They come after the first paint, without `@defer`, whose runtime would add to that paint. */
  protected readonly utilities = toSignal(from(loadUtilities()), { initialValue: null });
}

/** If the connection fails first, home goes without them: each game's screens have them too. */
function loadUtilities(): Promise<Type<unknown> | null> {
  return import('../utilities/utilities').then(
    ({ Utilities }) => Utilities,
    () => null,
  );
}
