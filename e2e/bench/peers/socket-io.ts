// A plain relay: an acknowledgement and one broadcast a move.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';

const http = createServer();

new Server(http).on('connection', (socket) => {
  const room: string = socket.handshake.auth.room;
  socket.join(room);
  socket.on('move', (move: unknown, acknowledge: () => void) => {
    socket.to(room).emit('move', move);
    acknowledge();
  });
});

http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`));
