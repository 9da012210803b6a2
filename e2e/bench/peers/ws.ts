// A bare relay: each move goes to everyone else in the room, unread.
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';

const rooms = new Map<string, Set<WebSocket>>();
const server: WebSocketServer = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);

server.on('connection', (socket, { url = '' }) => {
  const room = rooms.get(url) ?? new Set();
  rooms.set(url, room.add(socket));
  socket.on('error', console.error);
  socket.on('close', () => room.delete(socket));
  socket.on('message', (move, binary) => {
    for (const reader of room)
      if (reader !== socket && reader.readyState === WebSocket.OPEN) reader.send(move, { binary });
  });
});
