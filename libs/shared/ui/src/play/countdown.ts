import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** The share of its time below which a countdown warns, and below which it alarms. */
const [LOW, URGENT] = [1 / 3, 1 / 6];

/** Seconds left, in a ring that drains. Near zero it changes colour, weight and shape. */
@Component({
  selector: 'pl-countdown',
  templateUrl: './countdown.html',
  styleUrls: ['./stat.css', './countdown.css'],
  host: { role: 'timer', '[attr.aria-label]': 'label()', '[attr.data-level]': 'level()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Countdown {
  readonly label = input.required<string>();
  /** In milliseconds, as is `total`. */
  readonly remaining = input.required<number>();
  readonly total = input.required<number>();

  protected readonly seconds = computed(() => Math.max(0, Math.ceil(this.remaining() / 1000)));
  protected readonly share = computed(() => (this.seconds() * 1000) / this.total());
  protected readonly level = computed(() => {
    if (this.share() <= URGENT || this.seconds() <= 1) return 'urgent';
    return this.share() <= LOW ? 'low' : 'calm';
  });
}
