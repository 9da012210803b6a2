// The steps behind the npm scripts. It has no dependencies, so it runs in a fresh clone.
import { spawnSync } from 'node:child_process';

function run(tool, ...args) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, 'exec', '--', tool, ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

const tasks = {
  build() {
    run('tsc');
    run('vite', 'build', 'client', '--logLevel', 'warn');
  },
  typecheck() {
    for (const project of ['.', 'shared', 'client']) run('tsc', '--project', project, '--noEmit');
  },
  ensure: () => tasks.build(),
};

tasks[process.argv[2]]();
