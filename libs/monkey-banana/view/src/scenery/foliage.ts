import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Picture } from '@parlour/shared/ui';
import { BROAD_LEAF, FROND } from './leaves';

/** The jungle, by day or by night. It fills the positioned box around it, behind all else there. */
@Component({
  selector: 'pl-foliage',
  imports: [Picture],
  templateUrl: './foliage.html',
  styleUrl: './foliage.css',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Foliage {
  protected readonly corners = ['top left', 'top right', 'bottom left', 'bottom right'];

  /** The leaves that fan out of each corner, from the farthest to the nearest. */
  protected readonly leaves = [
    { path: FROND, depth: 'far', transform: 'rotate(2)' },
    { path: FROND, depth: 'far', transform: 'rotate(36) scale(.95)' },
    { path: FROND, depth: 'far', transform: 'rotate(84) scale(1 -1)' },
    { path: BROAD_LEAF, depth: 'middle', transform: 'rotate(24) scale(.7)' },
    { path: BROAD_LEAF, depth: 'middle', transform: 'rotate(64) scale(.74)' },
    { path: FROND, depth: 'near', transform: 'rotate(36) scale(.58)' },
    { path: BROAD_LEAF, depth: 'near', transform: 'rotate(7) scale(.48)' },
    { path: BROAD_LEAF, depth: 'near', transform: 'rotate(84) scale(.46)' },
  ];
}
