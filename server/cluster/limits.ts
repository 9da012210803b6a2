import type { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { inMemory, type NewLimiter, type SharedLimits } from '../limits/quotas.ts';
import type { Membership } from './membership.ts';

const FORGET_AFTER_SECONDS = 24 * 3600;

/** Limits by address, counted in Redis. While that is away, each node counts for itself. */
export class RedisLimits implements SharedLimits {
  readonly #redis: Redis;
  readonly #here = new Map<string, number>();
  #membership: Membership | undefined;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  readonly newLimiter: NewLimiter = (options) =>
    new RateLimiterRedis({
      ...options,
      keyPrefix: `spinrace:${options.keyPrefix}`,
      storeClient: this.#redis,
      insuranceLimiter: inMemory(options),
    });

  /** Each node writes its own count under its own number, so a dead node's connections stop counting with it. */
  noteConnections(address: string, count: number): void {
    if (count > 0) this.#here.set(address, count);
    else this.#here.delete(address);
    const [key, node] = [keyOf(address), `${this.#membership?.id}`];
    const change =
      count > 0 ? this.#redis.multi().hset(key, node, count) : this.#redis.multi().hdel(key, node);
    change
      .expire(key, FORGET_AFTER_SECONDS)
      .exec()
      .catch(() => {});
  }

  async connectionsElsewhere(address: string): Promise<number> {
    const counts = await this.#redis.hgetall(keyOf(address)).catch(() => ({}));
    return Object.entries<string>(counts)
      .filter(([node]) => Number(node) !== this.#membership?.id && this.#membership?.live.has(Number(node)))
      .reduce((sum, [, count]) => sum + Number(count), 0);
  }

  countAs(membership: Membership): void {
    this.#membership = membership;
    for (const [address, count] of this.#here) this.noteConnections(address, count);
  }
}

function keyOf(address: string): string {
  return `spinrace:connections:${address}`;
}
