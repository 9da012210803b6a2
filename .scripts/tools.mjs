import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** Runs a script with this Node and no shell. A failure throws an error that carries the exit status. */
function runScript(name, args, stdio) {
  const { status } = spawnSync(process.execPath, args, { stdio });
  if (status !== 0) throw Object.assign(new Error(`${name} failed.`), { status });
}

// Standard output is kept for the program that a task prepares for.
const TO_STDERR = ['ignore', 2, 2];

export function npm(args, { aside = false } = {}) {
  runScript(`npm ${args.join(' ')}`, [process.env.npm_execpath, ...args], aside ? TO_STDERR : 'inherit');
}

function toolOf(packageName, name) {
  const folder = join('node_modules', packageName);
  return (...args) =>
    runScript(name, [join(folder, readJson(join(folder, 'package.json')).bin[name]), ...args], TO_STDERR);
}

export const tsc = toolOf('typescript', 'tsc');
export const vite = toolOf('vite', 'vite');
