import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { Update } from '#shared/room/ports';
import { backlogOf } from './slow-readers.ts';

// RFC 6455, section 5.2: the first byte of an unfragmented text frame, and the mark of a two-byte length.
const TEXT = 0x81;
const LONG = 126;
/** Engine.IO's mark of a message, then Socket.IO's of an event. */
const EVENT = '42';

/** The bytes that `emit('update', update)` puts on a WebSocket, unless there are unusually many. */
export function frameOf(update: Update): Buffer | undefined {
  const text = EVENT + JSON.stringify(['update', update]);
  const length = Buffer.byteLength(text);
  if (length > 0xffff) return undefined;
  const header = length < LONG ? [TEXT, length] : [TEXT, LONG, length >> 8, length & 0xff];
  const frame = Buffer.allocUnsafe(header.length + length);
  frame.set(header);
  frame.write(text, header.length);
  return frame;
}

/**
 * Sends one reader their updates. The way down through Socket.IO, Engine.IO and ws costs more than the
 * write itself, so a ready frame goes straight to the TCP socket when it would overtake nothing.
 */
export class Wire {
  readonly #socket: Socket;
  /** Only for a connection that began as a WebSocket. */
  readonly #tcp: Duplex | undefined;

  constructor(socket: Socket) {
    const { transport, upgraded, request } = socket.conn;
    this.#socket = socket;
    this.#tcp = transport.name === 'websocket' && !upgraded ? request.socket : undefined;
  }

  send(update: Update, frame: Buffer | undefined): void {
    const { conn } = this.#socket;
    const tcp = this.#tcp;
    const isClear = tcp?.writable && tcp.writableLength === 0 && backlogOf(conn).length === 0;
    if (frame && isClear && conn.readyState === 'open') tcp.write(frame);
    else this.#socket.emit('update', update);
  }
}
