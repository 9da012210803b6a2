import type { Socket } from 'socket.io';

/** How Socket.IO writes the start of a `moves` message that has no callback. */
const MOVES = '2["moves",';

/**
 * Hands a socket's moves to `hear` straight from Engine.IO, since Socket.IO's way up costs a tenth of a move.
 * All else, and anything unusual, takes that way as ever.
 */
export function shortcutMoves(socket: Socket, hear: (name: 'moves', body: unknown) => void): void {
  const { conn } = socket;
  // Socket.IO's decoder is the only listener.
  const [longWay] = conn.listeners('data') as [(packet: unknown) => void];
  let onLongWay = 0;
  conn.off('data', longWay).on('data', (packet: unknown) => {
    const body = onLongWay === 0 && socket.connected ? movesIn(packet) : undefined;
    if (body !== undefined) return hear('moves', body);
    longWay(packet);
    // Socket.IO delivers on the next tick, and a move must not overtake what came before it.
    onLongWay++;
    process.nextTick(() => onLongWay--);
  });
}

function movesIn(packet: unknown): unknown {
  if (typeof packet !== 'string' || !packet.startsWith(MOVES) || !packet.endsWith(']')) return undefined;
  try {
    return JSON.parse(packet.slice(MOVES.length, -1));
  } catch {
    return undefined;
  }
}
