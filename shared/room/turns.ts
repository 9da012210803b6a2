/** Runs steps one after another, whether or not the one before failed. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(step);
    // The result is not kept: it may be a whole room, for as long as the connection lasts.
    this.#last = result.then(ignore, ignore);
    return result;
  }
}

function ignore(): void {}
