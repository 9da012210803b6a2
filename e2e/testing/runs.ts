import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { callerOf, EASY, offlineRun } from '../../server/records/testing/api.ts';

let finishedAt = Date.now() - 3_600_000;

/** Gives the page's player a past: practice that ended at known times, sent as an offline device would. */
export async function sendRuns(
  page: Page,
  runs: { timeMs: number | null; difficulty?: number; hinted?: boolean }[],
): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const token = await page.evaluate(() => JSON.parse(localStorage['spinrace.token']));
  const call = callerOf(`http://127.0.0.1:${new URL(page.url()).port}`, token);
  for (const { timeMs, difficulty = EASY.difficulty, hinted = false } of runs) {
    const change = { settings: { ...EASY, difficulty }, finishedAt: finishedAt++ };
    expect(await call('POST /me/runs', offlineRun(randomUUID(), timeMs, change, { hinted }))).toHaveProperty(
      'id',
    );
  }
}
