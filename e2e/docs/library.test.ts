import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../client/session/index.ts';
import { ROOT, Running, serve } from '../../server/cli/testing/programs.ts';
import { EXAMPLES } from './testing/examples.ts';

const bot = EXAMPLES.find(({ heading }) => heading === 'A complete bot');

test.each(EXAMPLES.filter((example) => example !== bot))(
  '$heading prints what it says',
  async ({ nodeArgs, prints }) => {
    const example = new Running(process.execPath, nodeArgs(await serve().address()), { cwd: ROOT });
    expect(prints).not.toBe('');
    expect(await example.ended).toEqual({ stdout: prints, stderr: '', status: 0 });
  },
);

test.each([
  { puzzle: 'topspin', scramble: [6, 4, 3, 2, 1, 5] },
  { puzzle: 'spinout', size: 3 },
])('the bot wins two races of $puzzle in a row', async (settings) => {
  const address = await serve().address();
  const red = await connect(address, { name: 'Red' });
  onTestFinished(() => red.close());
  const room = await red.create(settings);
  const robot = new Running(process.execPath, [...bot.nodeArgs(address), 'bot.mjs', address, room.code], {
    cwd: ROOT,
  });

  for (const _race of ['first', 'second']) {
    await room.until(({ players }) => players.some(({ name, ready }) => name === 'Robot' && ready));
    await room.start();
    await room.until(({ phase }) => phase === 'racing');
    await room.giveUp();
    const { race } = await room.until(({ phase }) => phase === 'results');
    expect(race.racers.find(({ id }) => id !== red.id)).toMatchObject({ status: 'solved', place: 1 });
  }
  expect(robot.stderr).toBe('');
});
