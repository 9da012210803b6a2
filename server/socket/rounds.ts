import type { Wire } from './wire.ts';

/** Together, how long a connection can be dead before it is noticed. */
export const PING_INTERVAL_MS = 5000;
export const PING_TIMEOUT_MS = 8000;

const LARGEST_BACKLOG_BYTES = 2 * 1024 * 1024;
const ROUNDS_A_PING = 10;
const ROUND_MS = PING_INTERVAL_MS / ROUNDS_A_PING - 20;

/**
 * Visits every connection twice a second. It hangs up on readers who have fallen far behind, who come back by
 * snapshot. It also pings a share of them just before Engine.IO would: each answer puts Engine.IO's own ping off,
 * and pings that leave together cost far less than a wake-up each. Returns the function that stops it.
 */
export function makeRounds(connections: ReadonlyMap<string, { readonly wire: Wire }>): () => void {
  let round = 0;
  const timer = setInterval(() => {
    let turn = round++;
    for (const { wire } of connections.values()) {
      if (wire.backlogBytes > LARGEST_BACKLOG_BYTES) wire.socket.conn.close(true);
      else if (turn++ % ROUNDS_A_PING === 0) wire.ping();
    }
  }, ROUND_MS);
  return () => clearInterval(timer);
}
