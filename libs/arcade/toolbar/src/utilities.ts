import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Cue, Icon, Shortcut, UI_SETTINGS } from '@parlour/shared/controls';
import { Settings, SOUND } from '@parlour/shared/settings';
import { LazyDialog } from './lazy-dialog';

/** "Scores", "Sound", "Help" and "Settings" for an `.icon-row`. The dialogs load when asked for. */
@Component({
  selector: 'pl-utilities',
  imports: [Cue, Icon, LazyDialog, RouterLink, Shortcut],
  providers: [{ provide: UI_SETTINGS, useExisting: Settings }],
  templateUrl: './utilities.html',
  styles: `
    :host {
      display: contents;
    }
    .sound {
      display: var(--sound-display, inline-flex);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Utilities {
  /** The address of the scores to link to, if the row has room for that. */
  readonly scores = input<string>();
  /** Whether "?" opens the help from a text field too. It must not where a name is typed. */
  readonly helpsWhileTyping = input(false);
  /** A dialog is coming over the screen. */
  readonly opened = output();

  protected readonly settings = inject(Settings);

  protected open(dialog: LazyDialog, name: 'help' | 'settings'): void {
    this.opened.emit();
    const loading = import('@parlour/arcade/dialogs');
    void dialog.open(
      loading.then((all) => (name === 'help' ? all.HelpDialog : all.SettingsDialog)),
    );
  }

  protected toggleSound(): void {
    this.settings.change(SOUND, !this.settings.sound());
  }
}
