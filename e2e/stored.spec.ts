import { expect, test } from './testing/fixtures.ts';
import firstFormat from './testing/local-storage-001.json' with { type: 'json' };
import { button, ownBoard } from './testing/play.ts';
import { historyOf } from './testing/races.ts';

test('what a browser stored in the first format still holds', async ({ person, program, server }) => {
  const room = await (await program('Blue')).create({ puzzle: 'spinout' });
  const localStorage = Object.entries(firstFormat).map(([name, value]) => ({
    name,
    value: JSON.stringify(value).replace('ROOM-CODE', room.code),
  }));
  const red = await person(undefined, {
    storageState: { cookies: [], origins: [{ origin: server.pageUrl, localStorage }] },
  });

  await red.goto('/');
  await expect(red.getByLabel('Your name')).toHaveValue('Red');
  await expect(red.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect.poll(() => historyOf(red, server)).toMatchObject([{ timeMs: 2530, marks: ['selfTimed'] }]);

  await red.goto(`/r/${room.code}`);
  await expect(red).toHaveURL(/\/watch$/);

  await red.goto('/practice');
  await expect(ownBoard(red)).toHaveAttribute('data-position', /^\d+( \d+){13}$/);
  await button(red, 'Show the lanes').click();
  await expect(red.getByText('Beginner bot')).toBeVisible();
  await red.keyboard.press('KeyJ');
  await expect(red.getByText('1 move', { exact: true }).first()).toBeVisible();

  await red.keyboard.press('?');
  await expect(red.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await expect(red.getByRole('slider', { name: 'A held shift repeats' })).toHaveValue('4');
  await expect(red.getByRole('slider', { name: 'It starts to repeat after' })).toHaveValue('400');
});
