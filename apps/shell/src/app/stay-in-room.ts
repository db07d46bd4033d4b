import { afterNextRender, EnvironmentInjector, inject } from '@angular/core';
import { hasRooms } from '@parlour/arcade/catalogue';

/** On a server with rooms, brings a tab that had a seat back into its room. No other fetches their code. */
export function stayInRoom(): void {
  const injector = inject(EnvironmentInjector);
  async function resume(): Promise<void> {
    if (!('parlour.room.seat' in sessionStorage && (await hasRooms()))) return;
    (await import('@parlour/arcade/rooms')).comeBack(injector);
  }
  // Storage that is blocked has no seat, and the room's own screens report a failed fetch.
  afterNextRender(() => void resume().catch(() => undefined));
}
