import { readLines } from './lines.ts';
import { print } from './terminal.ts';
import type { Reader } from './values.ts';

/** Questions on standard output, whose answers may come on one line or many. */
export class Dialogue {
  readonly #words = readWords();

  /** Asks until `read` takes an answer. Resolves with `undefined` at the end of input. */
  async ask<Answer>(question: string, read: Reader<Answer>): Promise<Answer | undefined> {
    while (true) {
      await print(question);
      const { done, value } = await this.#words.next();
      if (done) return undefined;
      try {
        return read(value);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        await print(error.message);
      }
    }
  }

  /** Lets go of standard input, which would keep the program running. */
  async end(): Promise<void> {
    await this.#words.return();
  }
}

async function* readWords(): AsyncGenerator<string, void> {
  for await (const { text } of readLines()) yield* text.split(/\s+/);
}
