import { InjectionToken } from '@angular/core';
import type { Answers, HostView, Messages, PlayerView, Reply } from '@parlour/rooms/model';
import { refuse } from '@parlour/shared/rules';
import { Observable } from 'rxjs';
import { io } from 'socket.io-client';

/** How long an answer is waited for, in milliseconds. */
const PATIENCE = 12_000;

/** A socket to the server that sent this page. It connects when first used, and again after any break. */
export class Line<View> {
  private readonly socket = io({
    path: new URL('socket.io', location.href).pathname,
    autoConnect: false,
    forceNew: true,
    // With WebSocket first, several servers need no sticky sessions unless a proxy forbids it.
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    timeout: 5000,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
  });

  /** Whether it is connected, now and at each change. It is held open while this is subscribed to. */
  readonly isConnected$ = new Observable<boolean>((subscriber) => {
    const tell = (): void => {
      subscriber.next(this.socket.connected);
    };
    this.socket.on('connect', tell).on('disconnect', tell).connect();
    tell();
    return () => this.socket.off('connect', tell).off('disconnect', tell).disconnect();
  });

  /** Each view that the server sends. Null says that this browser has no place in the room any more. */
  readonly views$ = new Observable<View | null>((subscriber) => {
    const tell = (view: View | null): void => {
      subscriber.next(view);
    };
    this.socket.on('view', tell);
    return () => this.socket.off('view', tell);
  });

  constructor() {
    // A proxy that leaves a WebSocket hanging gives no error, so the other way goes first next time.
    this.socket.on('connect_error', () => this.socket.io.opts.transports?.reverse());
  }

  /** Sends a message. One that gets no answer comes back as `unavailable`. */
  ask<Name extends keyof Messages>(
    name: Name,
    message: Messages[Name],
  ): Promise<Reply<Answers[Name]>> {
    const answer = this.socket
      .connect()
      .timeout(PATIENCE)
      .emitWithAck(name as string, message);
    return (answer as Promise<Reply<Answers[Name]>>).catch(() =>
      refuse({ kind: 'unavailable' } as const),
    );
  }
}

/** This tab's line as a player. */
export const PLAYER_LINE = new InjectionToken('PLAYER_LINE', {
  factory: () => new Line<PlayerView>(),
});

/** Its line as a host, since a teacher may try a room in the tab that hosts it. */
export const HOST_LINE = new InjectionToken('HOST_LINE', { factory: () => new Line<HostView>() });
