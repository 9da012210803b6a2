import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Variant } from '#shared/puzzles/catalogue';
import type { Position, TimedMove } from '#shared/puzzles/puzzle';
import type { BotStrength } from '#shared/puzzles/strengths';
import type { Par } from '#shared/solver/types';

/** Always the built worker, also when this file runs from source: a thread cannot load TypeScript. */
const WORKER = new URL(
  import.meta.url.endsWith('.ts') ? '../../dist/server/solving/worker.js' : './worker.js',
  import.meta.url,
);
const IDLE_MS = 10 * 60_000;

/** Most urgent first: a bot's race has begun, while par is not needed until the results. */
const TASKS = ['planBot', 'par'] as const;
type Task = (typeof TASKS)[number];

export interface PoolLimits {
  readonly threads?: number;
  /** For each kind of task. */
  readonly mostWaiting?: number;
}

/** Solver work, on threads that start with the first task. A task that finds its queue full is rejected. */
export class SolverPool {
  readonly #threads: number;
  readonly #mostWaiting: number;
  readonly #waiting: Record<Task, (() => void)[]> = { planBot: [], par: [] };
  #piscina: Piscina | undefined;
  #running = 0;
  #closed = false;

  constructor({ threads = availableParallelism() > 2 ? 2 : 1, mostWaiting = 256 }: PoolLimits = {}) {
    this.#threads = threads;
    this.#mostWaiting = mostWaiting;
  }

  planBot(variant: Variant, position: Position, strength: BotStrength): Promise<TimedMove[]> {
    return this.#run('planBot', [variant, position, strength]);
  }

  par(variant: Variant, position: Position): Promise<Par> {
    return this.#run('par', [variant, position]);
  }

  /** Rejects whatever is running or waiting. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#piscina?.destroy();
  }

  async #run<Result>(name: Task, args: unknown[]): Promise<Result> {
    await this.#takeThread(name);
    try {
      if (this.#closed) throw new Error('The solver has been closed.');
      this.#piscina ??= this.#start();
      return await this.#piscina.run(args, { name });
    } finally {
      this.#handThreadOn();
    }
  }

  async #takeThread(task: Task): Promise<void> {
    const queue = this.#waiting[task];
    if (this.#running < this.#threads) this.#running++;
    else if (queue.length < this.#mostWaiting) await new Promise<void>((start) => queue.push(start));
    else throw new Error('The solver is busy. Try again in a moment.');
  }

  #handThreadOn(): void {
    const next = TASKS.map((task) => this.#waiting[task])
      .find((queue) => queue.length > 0)
      ?.shift();
    if (next) next();
    else this.#running--;
  }

  #start(): Piscina {
    const piscina = new Piscina({
      filename: WORKER.href,
      minThreads: 0,
      maxThreads: this.#threads,
      idleTimeout: IDLE_MS,
      // The parent's loaders and import conditions would point the thread at the sources.
      execArgv: [],
    });
    // A thread that dies between tasks harms nobody: the next task starts another.
    piscina.on('error', () => {});
    return piscina;
  }
}
