import { randomBytes } from 'node:crypto';
import type { Answers, Messages, Reply, Token } from '@parlour/rooms/model';
import { refuse } from '@parlour/shared/rules';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { granted } from './hosting';

/** A socket to a server, as a browser has one, which comes back by itself after a break. */
export class Client {
  readonly socket: Socket;

  constructor(address: string, options: Partial<ManagerOptions> = {}) {
    this.socket = io(address, {
      forceNew: true,
      transports: ['websocket'],
      reconnectionDelay: 100,
      reconnectionDelayMax: 500,
      ...options,
    });
  }

  /** Sends a message. One whose connection breaks comes back as `unavailable`. */
  ask<Name extends keyof Messages>(
    name: Name,
    message: Messages[Name],
  ): Promise<Reply<Answers[Name]>> {
    const answer = this.socket.timeout(40_000).emitWithAck(name as string, message);
    return (answer as Promise<Reply<Answers[Name]>>).catch(() =>
      refuse({ kind: 'unavailable' } as const),
    );
  }

  /** Joins a room that must let it in. */
  async join(code: string, name: string): Promise<Token> {
    const secret = randomBytes(16).toString('hex');
    return { secret, ...granted(await this.ask('join', { code, name, secret })) };
  }
}
