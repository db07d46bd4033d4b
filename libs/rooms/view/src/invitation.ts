import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { isLocal, QrCode } from '@parlour/shared/share';

/** How to get into a room: its code, its address and a QR code of both, large enough for a wall. */
@Component({
  selector: 'pl-invitation',
  imports: [QrCode],
  templateUrl: './invitation.html',
  styleUrl: './invitation.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Invitation {
  readonly code = input.required<string>();
  /** The arcade's address as other devices reach it. It ends with a slash. */
  readonly address = input.required<string>();

  protected readonly isLocal = computed(() => isLocal(this.address()));
  protected readonly link = computed(() => `${this.address()}#/join/${this.code()}`);
  /** A browser takes an address with no scheme, but then may try it without HTTPS. */
  protected readonly typed = computed(() => this.address().replace(/^http:\/\/|\/$/g, ''));
}
