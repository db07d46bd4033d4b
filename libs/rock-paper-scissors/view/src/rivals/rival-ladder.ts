import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import { RIVAL_IDS, type RivalId } from '@parlour/rock-paper-scissors/model';
import { ChoiceGroup } from '@parlour/shared/ui';
import { CAST } from './cast';

/** The rivals to choose from, with those that the player has beaten marked. */
@Component({
  selector: 'pl-rival-ladder',
  imports: [ChoiceGroup],
  template: `<pl-choice-group
    label="Rival"
    i18n-label
    [isLabelHidden]="true"
    [columns]="4"
    [choices]="choices()"
    [(value)]="rival"
  />`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RivalLadder {
  readonly beaten = input.required<readonly RivalId[]>();
  readonly rival = model.required<RivalId>();

  protected readonly choices = computed(() =>
    RIVAL_IDS.map((value) => ({
      value,
      label: CAST[value].name,
      picture: CAST[value].picture,
      ...(this.beaten().includes(value) && { detail: $localize`Beaten` }),
    })),
  );
}
