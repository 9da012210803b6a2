import { basename } from 'node:path';

const PARENT_CHECK_MS = 50;
const launcher = process.ppid;

/** Resolves on SIGINT or SIGTERM. Repeats are ignored: under npm, one Ctrl-C can arrive twice. */
export function stopRequest(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
    // npm hands SIGTERM to a shell, and Debian's dies without passing it on. That leaves an orphan.
    if (isRunByNpm()) setInterval(() => process.ppid !== launcher && resolve(), PARENT_CHECK_MS).unref();
  });
}

/** Whether npm's script names this very program. One with an `&` in it may mean to leave it running. */
function isRunByNpm(): boolean {
  const script = process.env.npm_lifecycle_script ?? '';
  return script.includes(basename(process.argv[1] ?? '', '.js')) && !script.includes('&');
}
