import { Pipe, type PipeTransform } from '@angular/core';
import { nameOfPlayer } from '@parlour/shared/wording';

/** Shows a stored name, which for the guest is in the reader's language. */
@Pipe({ name: 'playerName' })
export class PlayerName implements PipeTransform {
  /** A name that is not known yet is blank. */
  transform(name = ''): string {
    return nameOfPlayer(name);
  }
}
