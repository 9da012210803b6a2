/** A clock that moves only when told to. Promises settle between one timer and the next. */
export class FakeClock {
  #now = 0;
  #timers = [];

  now() {
    return this.#now;
  }

  after(ms, call) {
    const timer = { at: this.#now + Math.max(0, ms), call };
    const index = this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1;
    this.#timers.splice(index, 0, timer);
    return () => {
      this.#timers = this.#timers.filter((other) => other !== timer);
    };
  }

  /** Time passes, but the process is too busy to run its timers. */
  stall(ms) {
    this.#now += ms;
  }

  async advance(ms) {
    const end = this.#now + ms;
    await new Promise(setImmediate);
    while (this.#timers[0]?.at <= end) {
      const { at, call } = this.#timers.shift();
      this.#now = Math.max(this.#now, at);
      call();
      await new Promise(setImmediate);
    }
    this.#now = end;
  }
}
