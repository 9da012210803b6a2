import { spawnSync } from 'node:child_process';

/** The first two cores that this process may use. None where `taskset` is missing or there is only one. */
function findCores(): { server: string; load: string } | undefined {
  const { stdout } = spawnSync('taskset', ['-pc', `${process.pid}`], { encoding: 'utf8' });
  const ranges = stdout?.split(':')[1]?.split(',') ?? [];
  const [server, load] = ranges.flatMap((range) => {
    const first = Number.parseInt(range, 10);
    return range.includes('-') ? [`${first}`, `${first + 1}`] : [`${first}`];
  });
  return server && load ? { server, load } : undefined;
}

export const cores = findCores();

/** Confines a process, and any that it starts from now on. */
export function pin(pid: number, ...to: ('server' | 'load')[]): void {
  if (cores) spawnSync('taskset', ['-apc', to.map((side) => cores[side]).join(), `${pid}`]);
}

export function onServerCore(command: readonly string[]): [string, ...string[]] {
  return (cores ? ['taskset', '-c', cores.server, ...command] : command) as [string, ...string[]];
}
