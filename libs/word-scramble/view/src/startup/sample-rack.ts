import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Renew } from '@parlour/shared/ui';
import type { DifficultyId } from '@parlour/word-scramble/model';
import { TileWord } from '../tiles/tile-word';

const SAMPLES: Readonly<Record<DifficultyId, { word: string; scramble: string }>> = {
  easy: sampleOf($localize`:a word of 4 or 5 letters, and a scramble of it|:shell lehls`),
  medium: sampleOf($localize`:a word of 6 or 7 letters, and a scramble of it|:seaside dseeias`),
  hard: sampleOf(
    $localize`:a word of 8 to 10 letters, and a scramble of it|:lighthouse ghuelothis`,
  ),
};

/** The game in one picture: a word of the chosen difficulty unscrambles itself on a rack. */
@Component({
  selector: 'pl-sample-rack',
  imports: [Renew, TileWord],
  template: `<div class="baize">
    <div *plRenew="sample()" class="wood" [style.--count]="sample().word.length">
      <pl-tile-word [word]="sample().word" [scramble]="sample().scramble" />
    </div>
  </div>`,
  styleUrls: ['../tiles/materials.css', './sample-rack.css'],
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SampleRack {
  readonly difficulty = input.required<DifficultyId | null>();

  protected readonly sample = computed(() => SAMPLES[this.difficulty() ?? 'medium']);
}

function sampleOf(message: string): { word: string; scramble: string } {
  const [word = '', scramble = word] = message.split(' ');
  return { word, scramble };
}
