import { ChangeDetectionStrategy, Component, inject, output } from '@angular/core';
import { CURRENT_GUIDE } from '@parlour/arcade/catalogue';
import { Settings } from '@parlour/shared/settings';
import { Dialog, type KeyHelp } from '@parlour/shared/ui';

const COMMON_KEYS: readonly KeyHelp[] = [
  { keys: ['P', 'Esc'], action: $localize`Pause or resume a timed game` },
  { keys: ['N'], action: $localize`New game` },
  { keys: ['R'], action: $localize`Play again, from the result` },
  { keys: ['Q'], action: $localize`Quit` },
  { keys: ['M'], action: $localize`Sound on or off` },
  { keys: ['?'], action: $localize`Help` },
];

/** The keys whose names differ from one language's keyboard to another's. */
const KEY_NAMES: Partial<Record<string, string>> = {
  Enter: $localize`:key|:Enter`,
  Space: $localize`:key|:Space`,
  Esc: $localize`:key|:Esc`,
  'Page Up': $localize`:key|:Page Up`,
  'Page Down': $localize`:key|:Page Down`,
  'Shift + arrow': $localize`:key|:Shift + arrow`,
};

const REPLAY_KEYS: readonly KeyHelp[] = [
  { keys: ['P'], action: $localize`Play or pause` },
  { keys: [','], action: $localize`Step back` },
  { keys: ['.'], action: $localize`Step forward` },
  { keys: ['Q'], action: $localize`Close` },
];

/** The rules of the current game, if there is one, and how to play by touch or by keys. */
@Component({
  selector: 'pl-help-dialog',
  imports: [Dialog],
  templateUrl: './help-dialog.html',
  styleUrl: './help-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HelpDialog {
  readonly closed = output();

  protected readonly words = {
    howToPlay: $localize`How to play`,
    help: $localize`Help`,
  };
  protected readonly keyNames = KEY_NAMES;
  protected readonly settings = inject(Settings);
  protected readonly guide = inject(CURRENT_GUIDE, { optional: true });
  protected readonly isTouch = matchMedia('(pointer: coarse)').matches;
  protected readonly homeTips = [
    $localize`Tap your face, so that your games are kept for you.`,
    $localize`Tap a picture under "Today" to play its daily.`,
  ];
  protected readonly keyLists = [
    { title: $localize`Keys in this game`, keys: this.guide?.keys ?? [] },
    { title: $localize`Keys in every game`, keys: COMMON_KEYS },
    { title: $localize`Keys in a replay`, keys: this.guide ? REPLAY_KEYS : [] },
  ].filter(({ keys }) => keys.length > 0);
}
