import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, tsc, vite } from './tools.mjs';

const SETTINGS = ['package-lock.json', 'tsconfig.json', '.scripts/build.mjs'];
const TEST_CODE = /\.test\.ts$|[\\/]testing[\\/]/;

export const SERVER = {
  name: 'server',
  sources: ['shared', 'server', 'client/session'],
  outputs: ['dist/shared', 'dist/server', 'dist/client'],
  compile() {
    tsc('--noCheck');
    // npm sets this only when it links a program, so a rebuild would break the link.
    for (const program of Object.values(readJson('package.json').bin)) chmodSync(program, 0o755);
  },
};

export const PAGE = {
  name: 'page',
  sources: ['shared', 'client'],
  outputs: ['dist/web'],
  compile: () => vite('build', 'client', '--logLevel', 'warn'),
};

/** By content, since a checkout or a copy changes files' times and nothing else. */
function fingerprintOf({ sources }) {
  const paths = sources
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => !TEST_CODE.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile());
  const hash = createHash('sha256');
  for (const path of [...SETTINGS, ...paths.sort()]) hash.update(`${path}\0`).update(readFileSync(path));
  return hash.digest('hex');
}

const stampOf = ({ name }) => `dist/.built-${name}`;

export function isStale(part) {
  const complete = [stampOf(part), ...part.outputs].every((path) => existsSync(path));
  return !complete || readFileSync(stampOf(part), 'utf8') !== fingerprintOf(part);
}

export function build(part) {
  console.error(`Building the ${part.name}…`);
  const fingerprint = fingerprintOf(part);
  for (const path of [stampOf(part), ...part.outputs]) rmSync(path, { recursive: true, force: true });
  part.compile();
  writeFileSync(stampOf(part), fingerprint);
}
