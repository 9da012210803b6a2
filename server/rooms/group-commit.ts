import type { Logger } from 'pino';
import type { Metrics } from '../metrics.ts';
import type { Fence, RoomWrite, Store } from '../store/store.ts';

/** With the commit's own time, no event waits longer than 100 ms. */
const GATHER_MS = 90;
const RETRY_MS = 1000;

/** Something with news for the store. */
export interface Writer {
  /** Hands over all since the last time. */
  take(): RoomWrite;
  /** Hears what became of it. After a failure it is asked again. */
  settle(write: RoomWrite, saved: boolean): void;
}

export interface CommitServices {
  readonly store: Store;
  readonly log: Logger;
  readonly metrics: Metrics;
}

/** Stores every room's news in one transaction, one at a time, and tries again until that succeeds. */
export class GroupCommit {
  readonly #services: CommitServices;
  readonly #fence: Fence | undefined;
  #writers = new Set<Writer>();
  #waiters: ((saved: boolean) => void)[] = [];
  #timer: NodeJS.Timeout | undefined;
  #due = false;
  #writing: Promise<void> | undefined;
  #failure: Error | undefined;
  #closed = false;

  constructor(services: CommitServices, fence?: Fence) {
    this.#services = services;
    this.#fence = fence;
  }

  /** Why the last commit failed, if it did. */
  get failure(): Error | undefined {
    return this.#failure;
  }

  /** A lone server plays on from memory. One with a fence waits, since its rooms may be another's by now. */
  get carriesOn(): boolean {
    return !this.#fence;
  }

  soon(writer: Writer): void {
    if (this.#closed) return;
    this.#writers.add(writer);
    this.#timer ??= setTimeout(() => this.#flush(), this.#failure ? RETRY_MS : GATHER_MS);
  }

  /** Resolves, in the order of the calls, with whether the writer's news is stored. */
  now(writer: Writer): Promise<boolean> {
    this.soon(writer);
    if (this.#closed || (this.#failure && this.carriesOn)) return Promise.resolve(false);
    // After this turn of the event loop, so that all its calls share one commit.
    if (this.#waiters.length === 0 && !this.#failure) setImmediate(() => this.#closed || this.#flush());
    return new Promise((resolve) => this.#waiters.push(resolve));
  }

  /** Makes one last attempt. */
  async close(): Promise<void> {
    await this.#writing;
    this.#closed = true;
    await this.#flush();
    this.#answer(this.#waiters.splice(0));
  }

  #flush(): Promise<void> {
    this.#due = true;
    this.#writing ??= this.#writeWhileDue();
    return this.#writing;
  }

  async #writeWhileDue(): Promise<void> {
    while (this.#due) {
      this.#due = false;
      await this.#write();
    }
    this.#writing = undefined;
  }

  async #write(): Promise<void> {
    this.#cancelTimer();
    if (this.#writers.size === 0) return;
    const writers = [...this.#writers];
    const waiters = this.#waiters.splice(0);
    this.#writers = new Set();
    const endTiming = this.#services.metrics.commitSeconds.startTimer();
    const writes = writers.map((writer) => writer.take());
    const failure = await this.#services.store.commit(writes, this.#fence).then(
      () => undefined,
      (error: Error) => error,
    );
    endTiming();
    this.#note(failure);
    if (failure) {
      this.#due &&= this.#closed;
      this.#cancelTimer();
      for (const writer of writers) this.soon(writer);
      this.#waiters = [...waiters, ...this.#waiters];
    }
    for (const [index, writer] of writers.entries()) writer.settle(writes[index] as RoomWrite, !failure);
    if (!failure) this.#answer(waiters);
    else if (this.carriesOn) this.#answer(this.#waiters.splice(0));
    // Those who came while the store was failing have set no commit going.
    if (!failure && this.#waiters.length > 0) this.#due = true;
  }

  #answer(waiters: readonly ((saved: boolean) => void)[]): void {
    for (const resolve of waiters) resolve(!this.#failure);
  }

  #cancelTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #note(failure: Error | undefined): void {
    const { log } = this.#services;
    const meanwhile = this.carriesOn ? 'Races go on, and are saved when it works again.' : 'Play is paused.';
    if (failure && !this.#failure) log.error({ err: failure }, `The store cannot be written. ${meanwhile}`);
    if (!failure && this.#failure) log.info('The store works again, and the missed writes are made up.');
    this.#failure = failure;
  }
}
