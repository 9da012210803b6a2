/** Allows a burst, and after that a steady rate. */
export class TokenBucket {
  readonly #burst: number;
  readonly #perMs: number;
  #tokens: number;
  #filledAt = -Infinity;

  constructor(burst: number, perSecond: number) {
    this.#burst = burst;
    this.#perMs = perSecond / 1000;
    this.#tokens = burst;
  }

  available(now: number): number {
    this.#tokens = Math.min(this.#burst, this.#tokens + (now - this.#filledAt) * this.#perMs);
    this.#filledAt = now;
    return Math.floor(this.#tokens);
  }

  /** Takes up to `wanted` tokens, and says how many it got. */
  take(wanted: number, now: number): number {
    const taken = Math.min(wanted, this.available(now));
    this.#tokens -= taken;
    return taken;
  }
}
