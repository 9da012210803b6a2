// The steps behind the npm scripts. They have no dependencies, so they run in a fresh clone.
import { build, isStale, PAGE, SERVER } from './build.mjs';
import { installIfNeeded, isInstalled } from './install.mjs';
import { npm, tsc } from './tools.mjs';

const PARTS = [SERVER, PAGE];

const tasks = {
  install: () => installIfNeeded({ dev: true }),

  ensure() {
    tasks.install();
    PARTS.filter(isStale).forEach(build);
  },

  /** A finished build is served without the tools that made it. */
  prestart: () => (PARTS.some(isStale) ? tasks.ensure() : installIfNeeded({ dev: false })),

  /** npm calls this in the middle of an install, which may have left the tools out. */
  prepare: () => isInstalled({ dev: true }) && tasks.ensure(),

  build() {
    tasks.install();
    PARTS.forEach(build);
  },

  typecheck() {
    tasks.install();
    for (const project of ['.', 'shared', 'client', 'client/offline/worker'])
      tsc('--project', project, '--noEmit');
  },

  test() {
    for (const script of ['lint', 'typecheck', 'test:unit', 'test:e2e']) npm(['run', script]);
  },
};

try {
  tasks[process.argv[2]]();
} catch (error) {
  console.error(error.message);
  process.exitCode = error.status ?? 1;
}
