import { execFileSync } from 'node:child_process';
import { expect, test } from './testing/fixtures.ts';
import { ownBoard, press, solveRace } from './testing/play.ts';
import { raceWith } from './testing/rooms.ts';

test('a racer plays on while the server is down, and others see who is away', async ({
  person,
  program,
  ownServer,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION|WebSocket/);
  const server = await ownServer();
  const red = await person('Red', { baseURL: server.pageUrl });
  const blue = await program('Blue', server);
  await raceWith(blue, [red]);
  blue.close();
  await expect(red.getByRole('list', { name: 'Racers' })).toContainText('Blue away');

  await server.stop('SIGKILL');
  await expect(red.getByText('You are offline. Keep playing')).toBeVisible();
  await press(red, ['R', 'R']);
  await expect(ownBoard(red)).toHaveAttribute('data-position', '7 8 1 5 4 3 2 6');
  await server.start();
  await expect(red.getByText('You are offline')).toBeHidden();
  const seen = await (await program('Grey', server)).watch(red.url());
  await seen.until(({ race }) => race.racers[1].moves === 2);
});

test('moves that never reached the server outlast the page that made them', async ({
  person,
  program,
  ownServer,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION|WebSocket/);
  const server = await ownServer();
  const red = await person('Red', { baseURL: server.pageUrl });
  const room = await raceWith(await program('Blue', server), [red]);
  await server.stop('SIGKILL');
  await press(red, ['R', 'R']);
  await expect(red.locator('.move-count')).toHaveText('2 moves');
  await red.goto('about:blank');
  await server.start();
  await red.goto(`/r/${room.code}`);
  await expect(ownBoard(red)).toHaveAttribute('data-position', '7 8 1 5 4 3 2 6');
  await room.until(({ race }) => race.racers[1].moves === 2);
});

test('results are marked as not saved for as long as the disk is full', async ({
  person,
  program,
  ownServer,
}) => {
  test.skip(process.platform !== 'linux', 'It takes prlimit to fill the disk for one process.');
  const server = await ownServer();
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
  const red = await person('Red', { baseURL: server.pageUrl });
  const room = await raceWith(await program('Blue', server), [red]);
  limitFiles(0);
  await room.giveUp();
  await solveRace(red);
  await expect(red.getByText('Not saved yet')).toBeVisible();
  limitFiles('unlimited');
  await expect(red.getByText('Not saved yet')).toBeHidden();
});
