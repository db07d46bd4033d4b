import { ChangeDetectionStrategy, Component, inject, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SETTINGS } from '@parlour/arcade/settings';
import { chosenLanguage } from '@parlour/shared/languages';
import { Settings } from '@parlour/shared/settings';
import { ChoiceGroup, Dialog, Switch } from '@parlour/shared/ui';
import { languageCode } from '@parlour/shared/wording';

/** Every setting. A change takes effect as it is made, so there is nothing to confirm. */
@Component({
  selector: 'pl-settings-dialog',
  imports: [ChoiceGroup, Dialog, RouterLink, Switch],
  templateUrl: './settings-dialog.html',
  styleUrl: './settings-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsDialog {
  readonly closed = output();

  protected readonly settings = inject(Settings);
  /** Whether the language was already waiting as the dialog opened. One that is chosen here comes at once. */
  protected readonly isLanguageMissing = chosenLanguage() !== languageCode();
  protected readonly fields = SETTINGS.map((each) => ({
    ...each,
    value: this.settings.watch(each),
  }));
}
