import { once } from 'node:events';

export const EXIT_FAILED = 1;
export const EXIT_BAD_USAGE = 2;

/** Prints a line, and waits while a slow reader catches up, so that memory stays flat. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Writes to standard error, on one line whatever the message holds. */
export function complain(program: string, message: string): void {
  process.stderr.write(`${program}: ${message.replace(/[\s\p{Cc}]+/gu, ' ').trim()}\n`);
}

/** Runs a program that never shows a stack trace. A `RangeError` is bad usage, as it is in the engines. */
export async function runProgram(name: string, main: () => Promise<unknown>): Promise<void> {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    complain(name, `The output cannot be written: ${error.message}`);
    process.exit(EXIT_FAILED);
  });
  try {
    await main();
  } catch (error) {
    complain(name, error instanceof Error ? error.message : String(error));
    process.exitCode = error instanceof RangeError ? EXIT_BAD_USAGE : EXIT_FAILED;
  }
}
