// A bare Socket.IO server that acknowledges whatever it is sent. It prints its address.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';

const http = createServer().listen(0, '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`);
});
new Server(http).on('connection', (socket) =>
  socket.on('moves', (_: unknown, acknowledge: (reply: object) => void) => {
    acknowledge({ ok: true, value: { count: 0, isClosed: false } });
  }),
);
