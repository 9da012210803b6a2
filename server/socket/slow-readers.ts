import type { Server, Socket } from 'socket.io';

export const LARGEST_BACKLOG_BYTES = 2 * 1024 * 1024;
const SWEEP_MS = 500;

interface Backlogged {
  writeBuffer: { data?: { length: number } }[];
}

/** What waits to be written sits in Engine.IO's own buffer, and only discarding the connection frees it. */
export function backlogOf(conn: Socket['conn']): Backlogged['writeBuffer'] {
  return (conn as unknown as Backlogged).writeBuffer;
}

/** Hangs up on readers who have fallen far behind. They come back by snapshot. Returns the function that stops it. */
export function dropSlowReaders(io: Server): () => void {
  const timer = setInterval(() => {
    for (const { conn } of io.sockets.sockets.values()) {
      const bytes = backlogOf(conn).reduce((sum, { data }) => sum + (data?.length ?? 0), 0);
      if (bytes > LARGEST_BACKLOG_BYTES) conn.close(true);
    }
  }, SWEEP_MS);
  return () => clearInterval(timer);
}
