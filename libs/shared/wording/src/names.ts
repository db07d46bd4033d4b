import { GUEST } from '@parlour/shared/rules';

/** A player's name as it is shown. Only the guest's is translated: it is stored in English. */
export function nameOfPlayer(name: string): string {
  return name === GUEST.name ? $localize`Guest` : name;
}
