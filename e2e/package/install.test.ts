import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT, scratchFolder } from '../../server/cli/testing/programs.ts';
import { EXAMPLES } from '../docs/testing/examples.ts';
import { expectBuiltPage, Outside } from './testing/outside.ts';

async function tarballOf(clone) {
  await clone.run('npm', 'pack');
  return join(clone.path, `spinrace-${manifest.version}.tgz`);
}

describe.each([
  ['from the tarball', tarballOf],
  ['from git', (clone) => `git+${pathToFileURL(clone.path)}`],
])('installed %s', (_, sourceOf) => {
  const clone = new Outside();
  const project = new Outside();
  // With --no, npx runs what is installed and fetches nothing.
  const npx = (...args) => project.start('npx', '--no', '--', ...args);
  const evaluate = (code) => project.run('node', '--input-type=module', '--eval', code);

  beforeAll(async () => {
    await clone.becomeClone();
    writeFileSync(join(project.path, 'package.json'), '{}');
    await project.run('npm', 'install', '--no-audit', '--no-fund', await sourceOf(clone));
  }, 300_000);

  test('npx spinrace serves the built page, and a race runs to its end', async () => {
    const address = await npx(
      'spinrace',
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      '--data',
      scratchFolder(),
    ).address();
    await expectBuiltPage(address);
    const race = EXAMPLES.find(({ heading }) => heading === 'Running a race');
    expect(await project.run('node', ...race.nodeArgs(address))).toBe(race.prints);
  });

  test.each([
    [['SpinOut', '-i', '------/'], '6\n', '-------\n1 moves\n'],
    [['TopSpin'], '0\n', 'CONGRATULATIONS!\n'],
    [['spinrace', 'solve', '------/', '--json'], '', '"optimal"'],
    [['spinrace', '--version'], '', manifest.version],
  ])('%j runs', async (command, input, output) => {
    expect(await npx(...command).finish(input)).toMatchObject({
      stdout: expect.stringContaining(output),
      status: 0,
    });
  });

  test('it exports the public names and nothing else', async () => {
    const namesOf = (entry) => evaluate(`console.log(...Object.keys(await import('${entry}')))`);
    expect(await namesOf('spinrace')).toBe('CDLL SpinOut TopSpin isSolvable scramble solve\n');
    expect(await namesOf('spinrace/client')).toBe('connect\n');
    await expect(namesOf('spinrace/dist/server/server.js')).rejects.toThrow('ERR_PACKAGE_PATH_NOT_EXPORTED');
  });

  test.each(['nodenext', 'preserve'])(
    'its types stand alone in a strict project with %s modules',
    async (module) => {
      cpSync(join(import.meta.dirname, 'testing/consumer.mts'), join(project.path, 'consumer.mts'));
      const compilerOptions = {
        module,
        strict: true,
        skipLibCheck: false,
        lib: ['es2022'],
        types: [],
        noEmit: true,
      };
      writeFileSync(
        join(project.path, 'tsconfig.json'),
        JSON.stringify({ compilerOptions, files: ['consumer.mts'] }),
      );
      const files = await project.run(join(ROOT, 'node_modules/.bin/tsc'), '--listFiles');
      expect(files).toContain('spinrace/dist/client/session/index.d.ts');
      expect(files).not.toContain('@types/node');
    },
  );

  test('it holds the build, and no tests or sources', () => {
    const installed = join(project.path, 'node_modules/spinrace');
    expect(readdirSync(installed).filter((name) => !/^(README.md|node_modules)$/.test(name))).toEqual([
      'LICENSE',
      'dist',
      'package.json',
    ]);
    const built = readdirSync(join(installed, 'dist'), { recursive: true });
    expect(
      built.filter((path) => /\.test\.|\.spec\.|testing|cases|\.built|(?<!\.d)\.ts$/.test(path)),
    ).toEqual([]);
  });
});
