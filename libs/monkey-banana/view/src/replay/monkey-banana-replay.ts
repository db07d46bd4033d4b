import { ChangeDetectionStrategy, Component, input, linkedSignal } from '@angular/core';
import { stepsBetween, type Chase } from '@parlour/monkey-banana/model';
import { JungleField } from '../play/jungle-field';
import { newsOf, openingOf, type News } from '../play/news';
import { ScorePanel } from '../play/score-panel';
import { Foliage } from '../scenery/foliage';

/** The score panel and the field at one moment of a recorded game. */
@Component({
  selector: 'pl-monkey-banana-replay',
  imports: [Foliage, JungleField, ScorePanel],
  templateUrl: './monkey-banana-replay.html',
  styleUrls: ['../play/jungle.css', './monkey-banana-replay.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonkeyBananaReplay {
  readonly state = input.required<Chase>();
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();

  /** After a jump the field is simply set out afresh, with nothing hopping or being eaten. */
  protected readonly news = linkedSignal<Chase, News>({
    source: this.state,
    computation: (chase, previous) =>
      previous && follows(previous.source, chase)
        ? (newsOf(previous.source, chase) ?? previous.value)
        : openingOf(chase),
  });
}

function follows(before: Chase, chase: Chase): boolean {
  const bananas = chase.banana.number - before.banana.number;
  const meals = chase.score - before.score;
  const steps = stepsBetween(before.monkey.cell, chase.monkey.cell);
  return steps <= 1 && bananas <= 1 && meals >= 0;
}
