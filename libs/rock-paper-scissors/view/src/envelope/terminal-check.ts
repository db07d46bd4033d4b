import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { Icon } from '@parlour/shared/controls';
import { copyFrom } from '@parlour/shared/ui';

/** A command that hashes an envelope's text without any of the arcade's code. */
@Component({
  selector: 'pl-terminal-check',
  imports: [Icon],
  templateUrl: './terminal-check.html',
  styleUrls: ['./fields.css', './terminal-check.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TerminalCheck {
  /** It must hold nothing that is special to a shell. */
  readonly text = input.required<string>();

  /** `echo` would add a newline, and so give another hash. */
  protected readonly command = computed(() => `printf %s '${this.text()}' | sha256sum`);
  protected readonly news = signal('');

  protected async copy(field: HTMLTextAreaElement): Promise<void> {
    const isCopied = await copyFrom(field);
    this.news.set(
      isCopied ? $localize`Copied.` : $localize`The command is selected. Copy it from there.`,
    );
  }
}
