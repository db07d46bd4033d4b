import { ChangeDetectionStrategy, Component, inject, input, output, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Settings } from '@parlour/shared/settings';
import { Cue, Icon, Shortcut, UI_SETTINGS } from '@parlour/shared/ui';
import { HelpDialog } from './help-dialog';
import { SettingsDialog } from './settings-dialog';

type DialogName = 'help' | 'settings';

/** "Sound", "Help" and "Settings", with their dialogs, for the `.icon-row` of any screen. */
@Component({
  selector: 'pl-utilities',
  imports: [Cue, HelpDialog, Icon, RouterLink, SettingsDialog, Shortcut],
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
  /** A dialog has come over the screen. */
  readonly opened = output();
  readonly closed = output();

  protected readonly settings = inject(Settings);
  protected readonly dialog = signal<DialogName | null>(null);

  protected open(dialog: DialogName): void {
    this.dialog.set(dialog);
    this.opened.emit();
  }

  protected close(): void {
    this.dialog.set(null);
    this.closed.emit();
  }
}
