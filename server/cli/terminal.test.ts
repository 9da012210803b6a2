import { cpSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pathOf, ROOT, Running, run, scratchFolder, start, startAtTerminal } from './testing/programs.ts';

describe.each([
  { program: 'SpinOut', args: ['-i'], greeting: '///////', move: '6\n' },
  { program: 'TopSpin', args: ['--seed', '1'], greeting: 'How many', move: '2\n' },
] as const)('$program', ({ program, args, greeting, move }) => {
  test.runIf(process.platform === 'linux').each([
    ['Ctrl-C', '\u0003', 130],
    ['Ctrl-D', '\u0004', 0],
  ])('%s at a terminal ends it without a trace', async (_, key, status) => {
    const game = startAtTerminal(program, [...args]);
    await game.shows(greeting);
    game.type(key);
    expect(await game.ended).toMatchObject({ stdout: expect.stringMatching(/^.+\r\n(\^C)?$/), status });
  });

  test('a reader that goes away ends it without a trace', async () => {
    const game = start(program, [...args]);
    await game.shows(greeting);
    game.child.stdout.destroy();
    game.type(move.repeat(100));
    expect(await game.ended).toMatchObject({ stderr: '', status: 0 });
  });

  test('an endless line is refused before it ends', async () => {
    const game = start(program, [...args]);
    game.type(move + '6'.repeat(2_000_000));
    expect(await game.ended).toMatchObject({
      stderr: `${program}: Line 2 is over a million characters long.\n`,
      status: 2,
    });
  });

  test('it runs without the server’s code or any dependency', async () => {
    const folder = scratchFolder();
    for (const part of ['package.json', 'dist/shared/puzzles', 'dist/server/cli']) {
      cpSync(join(ROOT, part), join(folder, part), { recursive: true });
    }
    const alone = new Running(process.execPath, [join(folder, relative(ROOT, pathOf(program))), ...args]);
    expect(await alone.finish(move)).toEqual(await run(program, [...args], move));
  });

  test('--help says how to use it', async () => {
    expect(await run(program, ['--help'])).toMatchObject({
      stdout: expect.stringMatching(/^Usage: /),
      status: 0,
    });
  });
});
