import { ChangeDetectionStrategy, Component, inject, type Signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { CATALOGUE } from '../catalogue';
import { Utilities } from '../utilities/utilities';
import { Highlights, type Highlight } from './highlights';
import { Poster } from './poster';
import { Seafront } from './seafront';

/** The front of the parlour: a card for each game, under a striped awning. */
@Component({
  selector: 'pl-home',
  imports: [Poster, RouterLink, Seafront, Utilities],
  templateUrl: './home.html',
  styleUrl: './home.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Home {
  protected readonly games = CATALOGUE;
  protected readonly highlights: Signal<Partial<Record<string, Highlight>>> =
    inject(Highlights).byGame;
}
