import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { onServerCore } from './cores.ts';

/** In bytes, after a full collection: the heap with its buffers, and all that the process holds in RAM. */
export interface Memory {
  readonly retained: number;
  readonly resident: number;
}

/** Node's arguments for a server that prints its address, given an empty folder for its data. */
export type Launch = (folder: string) => string[];

const PROBE = ['--expose-gc', '--import', import.meta.resolve('./probe.mjs')];

/** A server under test: a process of its own, on a core of its own. */
export class Server implements AsyncDisposable {
  url = '';
  readonly #folder = mkdtempSync(join(tmpdir(), 'spinrace-bench-'));
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;

  static async start(launch: Launch): Promise<Server> {
    const server = new Server(launch);
    for await (const line of createInterface(server.#child.stdout as Readable)) {
      server.url = /http:\/\/\S+/.exec(line)?.[0] ?? '';
      if (server.url) return server;
    }
    await server[Symbol.asyncDispose]();
    throw new Error('The server ended before it printed its address.');
  }

  private constructor(launch: Launch) {
    const [program, ...args] = onServerCore([process.execPath, ...PROBE, ...launch(this.#folder)]);
    // Nothing is inherited but the PATH: a DATABASE_URL in the shell must not take the load.
    // SERVER_OPTIONS is for profilers, such as `--perf-basic-prof`.
    const env = { PATH: process.env.PATH, NODE_ENV: 'production', NODE_OPTIONS: process.env.SERVER_OPTIONS };
    this.#child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
    this.#exited = once(this.#child, 'exit');
  }

  /** Processor time so far: every thread's, in the program and in the kernel. */
  cpuMicros(): Promise<number> {
    return this.#ask('cpuMicros');
  }

  /** The longest that its event loop was held up since this was last asked. The first call starts the watch. */
  longestStallMs(): Promise<number> {
    return this.#ask('longestStallMs');
  }

  memory(): Promise<Memory> {
    return this.#ask('memory');
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    await this.#exited;
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #ask<Answer>(question: string): Promise<Answer> {
    this.#child.send(question);
    const [answer] = await once(this.#child, 'message');
    return answer;
  }
}
