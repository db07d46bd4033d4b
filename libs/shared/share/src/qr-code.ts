import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { qrCodeOf } from './qr-path';

/** A link as a QR code, black on white in every theme. One that is too long shows its content instead. */
@Component({
  selector: 'pl-qr-code',
  template: `@if (code(); as code) {
      <svg
        role="img"
        aria-label="QR code of the link"
        i18n-aria-label
        [attr.viewBox]="'0 0 ' + code.side + ' ' + code.side"
      >
        <path [attr.d]="code.path" />
      </svg>
    } @else {
      <ng-content />
    }`,
  styles: `
    :host {
      display: grid;
    }
    svg {
      justify-self: center;
      width: var(--qr-size, 100%);
      border-radius: 0.5rem;
      background: #fff;
      fill: #000;
      shape-rendering: crispedges;
      forced-color-adjust: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QrCode {
  readonly link = input.required<string>();

  protected readonly code = computed(() => qrCodeOf(this.link()));
}
