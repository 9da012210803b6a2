import type { Readable } from 'node:stream';

const LONGEST_LINE = 1_000_000;
// A CR at the very end waits for the next chunk, which may begin with its LF.
const LINE_END = /\n|\r(?=[^\n])/;

export interface Line {
  /** Never empty, and without spaces or a byte-order mark round it. */
  readonly text: string;
  /** Counts from 1, empty lines included. */
  readonly number: number;
}

/** Yields each line as it arrives. Unlike `node:readline`, it refuses an endless one, with a `RangeError`. */
export async function* readLines(input: Readable = process.stdin): AsyncGenerator<Line, void> {
  let number = 1;
  let unfinished = '';
  const checkLength = (line: string): void => {
    if (line.length > LONGEST_LINE) throw new RangeError(`Line ${number} is over a million characters long.`);
  };

  for await (const chunk of input.setEncoding('utf8')) {
    const lines = (unfinished + chunk).split(LINE_END);
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      checkLength(line);
      const text = line.trim();
      if (text) yield { text, number };
      number++;
    }
    checkLength(unfinished);
  }
  const text = unfinished.trim();
  if (text) yield { text, number };
}
