import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Renew } from '@parlour/shared/ui';
import type { DifficultyId } from '@parlour/word-scramble/model';
import { TileWord } from '../tiles/tile-word';

const SAMPLES: Readonly<Record<DifficultyId, { word: string; scramble: string }>> = {
  easy: { word: 'shell', scramble: 'lehls' },
  medium: { word: 'seaside', scramble: 'dseeias' },
  hard: { word: 'lighthouse', scramble: 'ghuelothis' },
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
