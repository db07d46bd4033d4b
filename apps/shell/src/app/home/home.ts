import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { CATALOGUE } from '../catalogue';
import { Poster } from './poster';

/** The front of the parlour: a card for each game, under a striped awning. */
@Component({
  selector: 'pl-home',
  imports: [Poster, RouterLink],
  templateUrl: './home.html',
  styleUrl: './home.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Home {
  protected readonly games = CATALOGUE;
}
