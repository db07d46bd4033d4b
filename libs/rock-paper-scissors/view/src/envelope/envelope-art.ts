import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Throw } from '@parlour/rock-paper-scissors/model';
import { Picture } from '@parlour/shared/ui';

/** An envelope whose wax takes its colour from the hash, so that it is known again once open. */
@Component({
  selector: 'pl-envelope-art',
  imports: [Picture],
  templateUrl: './envelope-art.html',
  styleUrl: './envelope-art.css',
  host: { 'aria-hidden': 'true', '[style.--hue]': 'hue()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EnvelopeArt {
  readonly hash = input.required<string>();
  /** The throw on the card that has been drawn out, or nothing while the envelope is sealed. */
  readonly hand = input<Throw>();

  protected readonly hue = computed(() => parseInt(this.hash().slice(0, 4), 16) % 360);
}
