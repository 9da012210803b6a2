import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './testing/axe.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';
import { button, results, solveRace } from './testing/play.ts';
import { copiedPath, finishedRace, SCRAMBLE, SOLUTION } from './testing/races.ts';

const boardOf = (page: Page, seat: number): Locator => page.locator('.tile .board').nth(seat);
const START = SCRAMBLE.join(' ');

test('after a restart, a replay plays, steps and scrubs both ways, and ends solved', async ({
  ownServer,
  program,
  person,
}) => {
  const server = await ownServer();
  const [red, blue] = [await program('Red', server), await program('Blue', server)];
  const id = await finishedRace([red, SOLUTION], [blue, ['L']]);
  await server.stop('SIGKILL');
  await server.start();

  const page = await person('Green', { baseURL: server.pageUrl });
  await page.goto(`/race/${id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Red won in \d/);
  await expect(results(page).getByRole('rowheader')).toHaveText(['Red', 'Blue']);
  await expect(boardOf(page, 0)).toHaveAttribute('data-position', START);

  await button(page, 'Next move').click();
  await expect(boardOf(page, 0)).toHaveAttribute('data-position', '8 4 3 2 7 6 5 1');
  await page.keyboard.press('ArrowLeft');
  await expect(boardOf(page, 0)).toHaveAttribute('data-position', START);

  await page.getByLabel('Speed').selectOption('4');
  await button(page, 'Play').click();
  await expect(boardOf(page, 0)).toHaveAttribute('data-solved');
  await expect(boardOf(page, 1)).toHaveAttribute('data-position', '3 2 7 6 5 1 8 4');
  await expect(button(page, 'Play')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('slider', { name: 'Time' }).fill('0');
  await expect(boardOf(page, 0)).toHaveAttribute('data-position', START);
});

test('a link to a moment opens on that moment', async ({ program, person }) => {
  const id = await finishedRace([await program('Red'), SOLUTION], [await program('Blue'), ['L', 'L']]);
  const page = await person('Green', PHONE);
  await page.goto(`/race/${id}`);
  await button(page, 'Enlarge Blue').click();
  await button(page, 'Next move').click();
  await expect(boardOf(page, 1)).toHaveAttribute('data-position', '3 2 7 6 5 1 8 4');

  await page.goto(await copiedPath(page, 'Link to this moment'));
  await expect(boardOf(page, 0)).toHaveAttribute('data-solved');
  await expect(boardOf(page, 1)).toHaveAttribute('data-position', '3 2 7 6 5 1 8 4');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('a pasted link has the result as its title, and a name stays text', async ({
  program,
  person,
  server,
}) => {
  const name = '"></title><b>$& $`';
  const id = await finishedRace([await program(name), SOLUTION]);
  const crawler = await person(undefined, { javaScriptEnabled: false, baseURL: server.url });
  await crawler.goto(`/race/${id}`);
  expect(await crawler.title()).toContain(`${name} solved it in `);
  const preview = await crawler.locator('meta[property="og:title"]').getAttribute('content');
  expect(`${preview} · Spinrace`).toBe(await crawler.title());
  await expect(crawler.locator('b')).toHaveCount(0);
});

test('a link to no race says so', async ({ person, expectedErrors }) => {
  expectedErrors.push(/404/);
  const page = await person();
  expect((await page.goto('/race/0000000000000000'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'No such race' })).toBeVisible();
});

test('today’s daily shows its time to anyone, and its moves only after one’s own try', async ({
  ownServer,
  person,
  expectedErrors,
}) => {
  expectedErrors.push(/403/);
  const { pageUrl: baseURL } = await ownServer();
  const red = await person('Red', { baseURL });
  await red.goto('/daily');
  await button(red, 'Start TopSpin').click();
  await solveRace(red);
  const path = await red.getByRole('link', { name: 'Watch the replay' }).getAttribute('href');

  const blue = await person('Blue', { baseURL });
  expect(await (await blue.goto(path)).text()).toMatch(
    /<title>Red solved it in [\d.:]+ · TopSpin, \d+ tokens · /,
  );
  await expect(blue.getByRole('heading', { name: 'No spoilers' })).toBeVisible();
  await expect(blue.locator('.board')).toHaveCount(0);
  await red.goto(path);
  await expect(boardOf(red, 0)).toBeVisible();
});
