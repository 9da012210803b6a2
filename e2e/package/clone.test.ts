import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { scratchFolder } from '../../server/cli/testing/programs.ts';
import { expectBuiltPage, Outside } from './testing/outside.ts';

const clone = new Outside();
const inClone = (path) => join(clone.path, path);

beforeAll(() => clone.becomeClone());

/** Serves the page once, and returns the steps that had to come first. */
async function stepsOfStart() {
  const server = clone.start(
    'npm',
    'start',
    '--',
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--data',
    scratchFolder(),
  );
  await expectBuiltPage(await server.address());
  server.child.kill();
  return (await server.ended).stderr.match(/^(Installing|Building) [a-z ]+/gm) ?? [];
}

test('npm start installs and builds what is missing or changed, and only that', async () => {
  expect(await stepsOfStart()).toEqual([
    'Installing dependencies',
    'Building the server',
    'Building the page',
  ]);
  expect(await clone.run(inClone('dist/server/cli/spinout.js'), '6')).toBe('//////-\n');
  expect(await clone.run('git', 'status', '--porcelain')).toBe('');
  expect(await stepsOfStart()).toEqual([]);

  appendFileSync(inClone('client/index.html'), '<!-- changed -->');
  expect(await stepsOfStart()).toEqual(['Building the page']);

  await clone.run('npm', 'ci', '--omit=dev', '--no-audit');
  expect(await stepsOfStart()).toEqual([]);
  expect(existsSync(inClone('node_modules/vite'))).toBe(false);
});

test('npm run dev serves the page from its sources, and restarts a changed server', async () => {
  const dev = clone.start('npm', 'run', 'dev', '--', '--host', '127.0.0.1', '--port', '0');
  const address = await dev.address();
  const health = async () => (await fetch(new URL('/healthz', address))).status;
  await expect.poll(health).toBe(200);
  expect(await (await fetch(new URL('/r/BCDFG', address))).text()).toContain('/@vite/client');

  const source = inClone('server/server.ts');
  const original = readFileSync(source, 'utf8');
  for (const round of ['first', 'second']) {
    // As many editors save: a new file takes the old one's place.
    writeFileSync(inClone('draft'), `${original}console.error('the ${round} change');`);
    renameSync(inClone('draft'), source);
    await expect.poll(() => dev.stderr).toContain(`the ${round} change`);
    await expect.poll(health).toBe(200);
  }
});

test('the lockfile names no registry', () => {
  expect(readFileSync(inClone('package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
