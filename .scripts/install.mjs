import { existsSync } from 'node:fs';
import { npm, readJson } from './tools.mjs';

/** npm's own record of what it has installed. */
const INSTALLED = 'node_modules/.package-lock.json';

export function isInstalled({ dev }) {
  if (!existsSync(INSTALLED)) return false;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(readJson('package-lock.json').packages)
    .filter(([path, locked]) => path && !locked.optional && (dev || !(locked.dev || locked.devOptional)))
    .every(([path, locked]) => installed[path]?.version === locked.version);
}

export function installIfNeeded({ dev }) {
  if (isInstalled({ dev })) return;
  console.error('Installing dependencies…');
  // No dependency needs its install script, and this package's own would build too early.
  npm(['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], {
    aside: true,
  });
}
