import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../chromium.ts';
import { button, ownBoard, press, results, solutionOf, solveRace } from '../testing/play.ts';
import { cluster } from './testing/tables.ts';

test('two browsers on two nodes race to the end, although the room’s owner is killed', async () => {
  const rig = await cluster();
  const [owner, other] = rig.nodes;
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const [red, blue] = [await browser.newPage(), await browser.newPage()];

  await red.goto(owner.pageUrl);
  await red.getByLabel('Your name').fill('Red');
  await button(red, 'Create room').click();
  await button(red, 'Start race').waitFor();
  await blue.goto(`${other.pageUrl}${new URL(red.url()).pathname}`);
  await blue.getByLabel('Your name').fill('Blue');
  await button(blue, 'Join').click();
  await button(blue, 'Ready').click();
  await button(red, 'Start race').click();

  const moves = await solutionOf(ownBoard(blue));
  await press(blue, moves.slice(0, 1));
  await solveRace(red);
  await red.getByText('You finished 1st').first().waitFor();
  await owner.stop('SIGKILL');
  await press(blue, moves.slice(1));
  await results(blue).waitFor();
  await owner.start();

  for (const page of [red, blue]) {
    await results(page).waitFor();
    expect(await results(page).innerText()).toMatch(/Red.*Blue/s);
  }
  expect(await rig.ownerOf(red.url().split('/').at(-1))).not.toBe(owner);
});
