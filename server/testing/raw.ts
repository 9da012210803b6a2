import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

let count = 0;

/** A socket without the client library, which would never send most of what these tests do. */
export async function rawSocket(url, { auth = {}, answerProbesAfterMs = 0, ...options } = {}) {
  const socket = io(url, {
    auth: { protocol: 1, token: `token-${++count}`, tab: 'tab', ...auth },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  socket.on('probe', (answer) => setTimeout(answer, answerProbesAfterMs));
  onTestFinished(() => void socket.disconnect());
  await new Promise((resolve, reject) => {
    socket.once('welcome', resolve);
    socket.once('connect_error', (error) => reject(error.data ?? error));
  });
  return socket;
}

/** Sends Engine.IO packets so that the server reads them all in one go. */
export function inOnePiece(webSocket, ...packets) {
  webSocket._socket.cork();
  for (const packet of packets) webSocket.send(packet);
  webSocket._socket.uncork();
}

export function next(socket, event) {
  return new Promise((resolve) => socket.once(event, resolve));
}

export async function metric(url, name) {
  const text = await (await fetch(`${url}/metrics`)).text();
  const line = text.split('\n').find((line) => line.startsWith(`${name} `));
  return line && Number(line.slice(name.length));
}
