import type { Wire } from './wire.ts';

/** Together, how long a connection can be dead before it is noticed. */
export const PING_INTERVAL_MS = 5000;
export const PING_TIMEOUT_MS = 8000;

const LARGEST_BACKLOG_BYTES = 2 * 1024 * 1024;
const ROUNDS_A_PING = 10;
/** How much sooner than Engine.IO the rounds ping. */
const LEAD_MS = 200;
const ROUND_MS = (PING_INTERVAL_MS - LEAD_MS) / ROUNDS_A_PING;

/**
 * Visits every connection twice a second. It hangs up on readers who have fallen far behind, who come back by
 * snapshot. It also pings a share of them just before Engine.IO would: each answer puts Engine.IO's own ping off,
 * and pings that leave together cost far less than a wake-up each. Returns the function that stops it.
 */
export function makeRounds(connections: ReadonlyMap<string, { readonly wire: Wire }>): () => void {
  let round = 0;
  const timer = setInterval(() => {
    const turn = round++ % ROUNDS_A_PING;
    for (const [id, { wire }] of connections) {
      if (wire.backlogBytes > LARGEST_BACKLOG_BYTES) wire.socket.conn.close(true);
      // Ids are random, so their first letters share the connections out over the rounds.
      else if (id.charCodeAt(0) % ROUNDS_A_PING === turn) wire.ping();
    }
  }, ROUND_MS);
  return () => clearInterval(timer);
}
