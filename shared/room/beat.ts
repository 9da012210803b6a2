import type { Clock } from './ports.ts';

export const BEAT_MS = 20;

/**
 * One timer for all of a server's busy rooms. Their writes then follow each other while the code
 * is still in the processor's caches, which makes each far cheaper. It is silent while nobody waits.
 */
export class Beat {
  readonly #clock: Clock;
  #waiting: (() => void)[] = [];
  #struckAt = -Infinity;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  onNext(call: () => void): void {
    if (this.#waiting.push(call) > 1) return;
    const sinceLast = this.#clock.now() - this.#struckAt;
    this.#clock.after(BEAT_MS - (sinceLast < BEAT_MS ? sinceLast : 0), () => this.#strike());
  }

  #strike(): void {
    const calls = this.#waiting;
    this.#waiting = [];
    this.#struckAt = this.#clock.now();
    for (const call of calls) call();
  }
}
