import { expect, test } from 'vitest';
import cases from './cases/spinout-program.json' with { type: 'json' };
import { run, start } from './testing/programs.ts';

test.each(cases)('$name', async ({ args, stdin, stdout, status, stderrNames }) => {
  const ending = await run('SpinOut', args, stdin);
  expect(ending).toMatchObject({ stdout, status });
  expect(ending.stderr).toMatch(stderrNames ? /^SpinOut: .+\n$/ : /^$/);
  expect(ending.stderr).toContain(stderrNames ?? '');
});

test('each line is answered as it arrives, and the goal ends the game though the input stays open', async () => {
  const game = start('SpinOut', ['-i', '-----//']);
  await game.shows('-----//\n');
  game.type('5\n');
  await game.shows('------/\n');
  game.type('6\n');
  expect(await game.ended).toEqual({ stdout: '-----//\n------/\n-------\n2 moves\n', stderr: '', status: 0 });
});

test('a million moves fit in a small heap', async () => {
  const game = start('SpinOut', ['-i'], { NODE_OPTIONS: '--max-old-space-size=16' });
  const { stdout, stderr, status } = await game.finish('6\n'.repeat(1_000_000));
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  expect(stdout === `///////\n${'//////-\n///////\n'.repeat(500_000)}`).toBe(true);
}, 180_000);

test('an integer of any size is an illegal move', async () => {
  const { stdout } = await run('SpinOut', ['-i'], `${'9'.repeat(400)}\n+6\n`);
  expect(stdout).toBe('///////\nillegal move\n//////-\n');
});

test('a bad argument is refused even after an illegal move', async () => {
  expect(await run('SpinOut', ['4', 'six'])).toEqual({
    stdout: '',
    stderr: 'SpinOut: A disk must be a whole number from 0 to 6, not "six".\n',
    status: 2,
  });
});

test('an argument cannot send control codes to the terminal', async () => {
  const { stderr } = await run('SpinOut', ['/\n\u001b[2J']);
  expect(stderr).toMatch(/^\P{Cc}+\n$/u);
});
