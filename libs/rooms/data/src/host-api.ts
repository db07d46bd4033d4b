import { inject, Injectable } from '@angular/core';
import {
  secretSchema,
  type Command,
  type Plan,
  type Reply,
  type Report,
  type RoomSummary,
} from '@parlour/rooms/model';
import { PreferenceDao } from '@parlour/shared/preferences';
import { refuse } from '@parlour/shared/rules';
import * as v from 'valibot';

const KEY = 'secret.host-key';

/** A little longer than the server waits for its database, in milliseconds. */
const PATIENCE = 35_000;

/** Asks the server for things with this browser's host key. It never throws. */
@Injectable({ providedIn: 'root' })
export class HostApi {
  private readonly preferences = inject(PreferenceDao);

  /** The key that this browser holds, if it holds one. */
  key(): string | null {
    return this.preferences.read(KEY, (key) => v.is(secretSchema, key));
  }

  /** Holds a key from now on, or with null forgets it. */
  keep(key: string | null): void {
    if (key === null) this.preferences.remove(KEY);
    else this.preferences.write(KEY, key);
  }

  /** The addresses at which other devices may find the server, the likeliest first. */
  addresses(): Promise<Reply<string[]>> {
    return this.call('GET', 'addresses');
  }

  /** The host's rooms, the latest first. */
  rooms(): Promise<Reply<RoomSummary[]>> {
    return this.call('GET', 'rooms');
  }

  /** Opens a room with its first game. */
  open(plan: Plan): Promise<Reply<{ id: string }>> {
    return this.call('POST', 'rooms', plan);
  }

  /** Gives a room its next game. */
  plan(room: string, plan: Plan): Promise<Reply<null>> {
    return this.call('POST', `${pathOf(room)}/rounds`, plan);
  }

  /** Steers a room. */
  command(room: string, command: Command): Promise<Reply<null>> {
    return this.call('POST', `${pathOf(room)}/commands`, command);
  }

  /** A round's report, by default the latest. */
  report(room: string, round: string | null): Promise<Reply<Report>> {
    return this.call(
      'GET',
      `${pathOf(room)}/report?${new URLSearchParams(round === null ? {} : { round }).toString()}`,
    );
  }

  /** Deletes a room with its reports. */
  delete(room: string): Promise<Reply<null>> {
    return this.call('DELETE', pathOf(room));
  }

  private async call<Value>(method: string, path: string, body?: object): Promise<Reply<Value>> {
    const key = this.key();
    if (key === null) return refuse({ kind: 'not-allowed' });
    try {
      const response = await fetch(`api/${path}`, {
        method,
        headers: {
          Authorization: `Bearer ${key}`,
          ...(body && { 'Content-Type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(PATIENCE),
      });
      return (await response.json()) as Reply<Value>;
    } catch {
      return refuse({ kind: 'unavailable' });
    }
  }
}

function pathOf(room: string): string {
  return `rooms/${encodeURIComponent(room)}`;
}
