import type { NavigationExtras, Router } from '@angular/router';
import type { PlaythroughController } from '@parlour/shared/playthrough';

/** Goes on from a game that has ended: to the next turn of its match, to its room, or else to the final screen. */
export function moveOn(
  playthrough: PlaythroughController,
  router: Router,
  extras?: NavigationExtras,
): void {
  const ended = playthrough.current();
  if (ended?.outcome && !playthrough.passOn(ended))
    void router.navigate(
      ended.seeding === 'room' ? ['room'] : [ended.record.game, 'final'],
      extras,
    );
}
