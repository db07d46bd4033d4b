import { inject, Injectable, linkedSignal } from '@angular/core';
import { Store } from '@ngrx/store';
import { HostApi } from '@parlour/rooms/data';
import type { Command, RoomRefusal } from '@parlour/rooms/model';
import { HostActions, hostFeature } from './host.feature';

/** What a host's screen of one room can see and do. */
@Injectable({ providedIn: 'root' })
export class HostController {
  private readonly store = inject(Store);
  private readonly api = inject(HostApi);
  private readonly room = this.store.selectSignal(hostFeature.selectRoom);
  private readonly refused = linkedSignal<boolean, RoomRefusal | null>({
    source: this.store.selectSignal(hostFeature.selectIsConnected),
    computation: () => null,
  });

  readonly view = this.store.selectSignal(hostFeature.selectView);
  readonly isConnected = this.store.selectSignal(hostFeature.selectIsConnected);
  /** Whether the room is gone, or this browser's key is not its host's. */
  readonly isRefused = this.store.selectSignal(hostFeature.selectIsRefused);
  /** Why the last command was not carried out, if it was not. A change in the line makes that old news. */
  readonly refusal = this.refused.asReadonly();

  /** Follows a room, until `close`. */
  open(room: string): void {
    this.refused.set(null);
    this.store.dispatch(HostActions.opened({ room }));
  }

  /** Stops following it. The room itself goes on. */
  close(): void {
    this.store.dispatch(HostActions.closed());
  }

  /** Tells the room what to do. The view changes once the server has done it. */
  async command(command: Command): Promise<void> {
    this.refused.set(null);
    const reply = await this.api.command(this.room() ?? '', command);
    if (!reply.ok) this.refused.set(reply.reason);
  }
}
