import { Redis, type RedisOptions } from 'ioredis';
import { explained, withoutPassword } from '../store/backend.ts';
import { PATIENCE_MS } from '../store/postgres-connection.ts';

const RETRY_MS = 250;

export interface RedisPair {
  readonly publisher: Redis;
  readonly subscriber: Redis;
}

/** Socket.IO's adapter never looks at the promises of its subscriptions, and one rejection would end the process. */
class Subscriber extends Redis {
  override sendCommand(...args: Parameters<Redis['sendCommand']>): unknown {
    args[0].promise.catch(() => {});
    return super.sendCommand(...args);
  }
}

/** Only the first attempt can fail. After that both connections come back by themselves. */
export async function connectRedis(url: string): Promise<RedisPair> {
  const options = {
    lazyConnect: true,
    connectTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
    disconnectTimeout: RETRY_MS,
    retryStrategy: () => RETRY_MS,
  } satisfies RedisOptions;
  // What cannot be published now is stale later, but a subscription must outlast any outage.
  const publisher = new Redis(url, { ...options, enableOfflineQueue: false, maxRetriesPerRequest: 0 });
  const subscriber = new Subscriber(url, { ...options, maxRetriesPerRequest: null });
  let cause: unknown;
  try {
    for (const client of [publisher, subscriber]) {
      // A failed `connect` says only that the connection is closed. The event says why.
      client.on('error', (error) => {
        cause = error;
      });
      await client.connect();
    }
    await publisher.spublish('spinrace#hello', '');
    return { publisher, subscriber };
  } catch (error) {
    for (const client of [publisher, subscriber]) client.disconnect();
    throw explained(
      cause ?? error,
      (why) =>
        `Redis at ${withoutPassword(url)} cannot be used (${why}). Check --redis-url; it takes Redis 7 or later.`,
    );
  }
}
