import {
  memberWith,
  presentRound,
  viewsOf,
  type HostView,
  type PlayerView,
} from '@parlour/rooms/model';
import { setImmediate as yieldToMoves } from 'node:timers/promises';
import type { Server, Socket } from 'socket.io';
import type { Database } from './database/database';
import { readSheets } from './logs';
import type { RoomStore } from './room-store';
import type { Teachers } from './teachers';

/** The time between two sendings of a room's views, in milliseconds. */
const BEAT = 250;
/** Every room is looked at once in so many beats, for what time, a command or a lost notice changed. */
const BEATS_A_ROUND = 12;

/** Whose view a socket is sent: a player's, or a host's. */
type Viewer = { readonly secretHash: string } | { readonly key: string };

/** Keeps this server's sockets up to date with their rooms. Each is sent its view only if it differs. */
export class Audience {
  private readonly rooms = new Map<string, Map<Socket, Viewer & { sent?: string }>>();
  private readonly stale = new Set<string>();
  /** Rooms that were changed here, and that other servers have yet to hear of. */
  private readonly news = new Set<string>();
  private readonly timer = setInterval(() => void this.beat(), BEAT);
  private beats = 0;
  private isBusy = false;

  constructor(
    private readonly io: Server,
    private readonly database: Database,
    private readonly store: RoomStore,
    private readonly teachers: Teachers,
    private readonly onError: (error: unknown) => void,
  ) {
    store.on('changed', (id) => {
      this.stale.add(id);
      if (database.isShared) this.news.add(id);
    });
    io.on('changed', (id: string) => this.stale.add(id));
  }

  /** Sends a socket its view of a room from now on, in place of any other room's. */
  add(socket: Socket, room: string, viewer: Viewer): void {
    this.remove(socket);
    if (!socket.connected) return;
    this.rooms.set(room, (this.rooms.get(room) ?? new Map<Socket, Viewer>()).set(socket, viewer));
    this.stale.add(room);
  }

  /** Whether a socket is being sent a view. */
  has(socket: Socket): boolean {
    return [...this.rooms.values()].some((viewers) => viewers.has(socket));
  }

  /** Sends a socket no more. */
  remove(socket: Socket): void {
    for (const [room, viewers] of this.rooms) {
      if (viewers.delete(socket) && viewers.size === 0) this.rooms.delete(room);
    }
  }

  /** Stops the beat. */
  close(): void {
    clearInterval(this.timer);
  }

  private async beat(): Promise<void> {
    for (const id of this.news) this.io.serverSideEmit('changed', id);
    this.news.clear();
    if (this.isBusy) return;
    this.isBusy = true;
    const turn = this.beats++ % BEATS_A_ROUND;
    const due = [...this.rooms.keys()].filter(
      (id, index) => this.stale.has(id) || index % BEATS_A_ROUND === turn,
    );
    this.stale.clear();
    for (const id of due) {
      await this.refresh(id).catch(this.onError);
      // The embedded database answers at once, and would otherwise keep moves waiting.
      await yieldToMoves();
    }
    this.isBusy = false;
  }

  private async refresh(id: string): Promise<void> {
    // Whoever comes while the room is being read may not be in it, and waits for the next beat.
    const viewers = [...(this.rooms.get(id) ?? [])];
    const stored = await this.store.find(id);
    const sheets =
      stored && (await this.database.run((db) => readSheets(db, id, presentRound(stored.room))));
    const views = stored && sheets && viewsOf(stored.room, sheets, Date.now());

    const viewOf = async (viewer: Viewer): Promise<HostView | PlayerView | null> => {
      if (!views) return null;
      if ('key' in viewer)
        return (await this.teachers.withKey(viewer.key)) === stored.teacher ? views.host() : null;
      const member = memberWith(stored.room, viewer.secretHash);
      return member ? views.player(member) : null;
    };
    for (const [socket, viewer] of viewers) {
      const view = await viewOf(viewer);
      const text = JSON.stringify(view);
      if (text === viewer.sent || this.rooms.get(id)?.get(socket) !== viewer) continue;
      viewer.sent = text;
      socket.emit('view', view);
      if (!view) this.remove(socket);
    }
  }
}
