import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './testing/axe.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';
import { button, ownBoard, press, results, solutionOf, solveRace } from './testing/play.ts';
import { historyOf } from './testing/races.ts';

const lastTimes = (page: Page): Locator =>
  page.getByRole('list', { name: 'Your last five times' }).getByRole('listitem').filter({ hasText: /\w/ });

test('one click gives a scramble, one key the next, and five solves an average', async ({
  person,
  server,
}) => {
  const red = await person('Red');
  await red.goto('/');
  await red.getByRole('link', { name: 'Practise' }).click();
  await ownBoard(red).waitFor();
  await expectAccessible(red);

  for (let solves = 1; solves <= 5; solves++) {
    if (solves > 1) await red.keyboard.press('n');
    await solveRace(red);
    await expect(lastTimes(red)).toHaveCount(solves);
  }
  const times = (await lastTimes(red).allTextContents()).map(Number).sort((a, b) => a - b);
  const average = await red.locator('.practice-average b').innerText();
  expect(Number(average)).toBeCloseTo((times[1] + times[2] + times[3]) / 3, 1);
  await expectAccessible(red);

  await red.reload();
  await ownBoard(red).waitFor();
  await expect(red.locator('.practice-average b')).toHaveText(average);
  expect((await historyOf(red, server)).map(({ marks }) => marks)).toEqual([[], [], [], [], []]);
});

test('hint after hint solves it, and that run does not count', async ({ person }) => {
  const red = await person('Red', PHONE);
  await red.goto('/practice');
  await ownBoard(red).waitFor();
  while ((await ownBoard(red).getAttribute('data-solved')) === null) {
    await button(red, 'Hint').click();
    await red.locator('.pad .hinted').click();
  }
  await expect(red.getByText('With hints, so it is left out')).toBeVisible();
  await expect(lastTimes(red)).toHaveCount(0);
});

test('a move can be undone, and a reload keeps the solve in hand', async ({ person }) => {
  const red = await person('Red');
  await red.goto('/practice');
  const scramble = await ownBoard(red).getAttribute('data-position');
  await press(red, ['S']);
  await expect(red.getByText('1 move', { exact: true })).toBeVisible();
  await red.reload();
  await button(red, 'Undo').click();
  await expect(ownBoard(red)).toHaveAttribute('data-position', scramble);
});

test('the puzzle and the bots are changed from the board, and remembered', async ({ person }) => {
  const red = await person('Red', PHONE);
  await red.goto('/practice');
  await button(red, 'Puzzle').click();
  await red.getByRole('radio', { name: 'SpinOut' }).check();
  await red.getByRole('switch', { name: 'Beginner' }).check();
  await expectAccessible(red);
  await button(red, 'Done').click();
  await expect(red.getByText('Beginner bot')).toBeVisible();

  await red.getByRole('link', { name: 'Leave practice' }).click();
  await red.getByRole('link', { name: 'Practise' }).click();
  await expect(red.getByText('Beginner bot')).toBeVisible();
  await expect(ownBoard(red)).toHaveAttribute('data-position', /^[/-]+$/);
});

test('a solve outlives its server, practice goes on, and each run is counted once', async ({
  person,
  ownServer,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION_|WebSocket/);
  const server = await ownServer();
  const red = await person('Red', { baseURL: server.pageUrl });
  const solverLoaded = red.waitForEvent('worker');
  await red.goto('/practice');
  await solverLoaded;
  const moves = await solutionOf(ownBoard(red));
  await press(red, moves.slice(0, 2));
  await server.stop('SIGKILL');
  await press(red, moves.slice(2));
  await expect(red.getByText(/^Self-timed/)).toBeVisible();
  await expect(results(red).getByRole('cell').last()).toHaveText(String(moves.length));
  await expect(red.getByText(/^Par: \d+ moves/)).toBeVisible();

  await red.keyboard.press('n');
  await solveRace(red);
  await expect(lastTimes(red)).toHaveCount(2);

  await Promise.all([red.waitForResponse('**/api/server'), server.start()]);
  await expect.poll(async () => (await historyOf(red, server)).length).toBe(2);
  await red.keyboard.press('n');
  await solveRace(red);
  await expect(lastTimes(red)).toHaveCount(3);
  expect((await historyOf(red, server)).map(({ marks }) => marks)).toEqual([
    [],
    ['selfTimed'],
    ['selfTimed'],
  ]);
});
