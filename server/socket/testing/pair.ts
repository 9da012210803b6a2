import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

/** Both ends of one plain Socket.IO connection. */
export async function connectedPair(transports, serverOptions = {}) {
  const http = createServer().listen(0, '127.0.0.1');
  const server = new Server(http, serverOptions);
  await once(http, 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports, forceNew: true });
  onTestFinished(async () => {
    client.close();
    http.closeAllConnections();
    await server.close();
  });
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
  return { socket, client };
}
