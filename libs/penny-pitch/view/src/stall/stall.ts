import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** One line of the sign beside the board. */
export interface SignLine {
  /** What a ring's squares are worth, which picks its paint. A special square has its `paint` instead. */
  readonly points?: number;
  readonly paint?: string;
  readonly name: string;
  readonly detail: string;
}

/** The board's rings, from the middle outwards. */
export const RINGS = [
  { points: 3, name: $localize`Centre` },
  { points: 2, name: $localize`Inner ring` },
  { points: 1, name: $localize`Outer ring` },
] as const;

/** A stall in miniature: an awning, the board that it is given, and a sign about its squares. */
@Component({
  selector: 'pl-stall',
  templateUrl: './stall.html',
  styleUrls: ['./rings.css', './prizes.css', './stall.css'],
  host: { class: 'felt' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Stall {
  readonly sign = input.required<readonly SignLine[]>();
}
