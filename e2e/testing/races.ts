import type { Page } from '@playwright/test';
import type { Player } from 'spinrace/client';
import type { Run } from '#shared/protocol/api';
import type { Move } from '#shared/puzzles/puzzle';
import { button } from './play.ts';
import type { TestServer } from './server.ts';

/** Two spins from the goal. `SOLUTION` is the shortest way there. */
export const SCRAMBLE = [4, 3, 2, 7, 6, 5, 1, 8];
export const SOLUTION: Move[] = ['R', 'S', 'L', 'L', 'L', 'S'];

/** Races `SCRAMBLE`, one racer after the other, each with their moves. Returns the finished race's id. */
export async function finishedRace(...runs: [Player, Move[]][]): Promise<string> {
  const [host, ...guests] = runs.map(([player]) => player) as [Player, ...Player[]];
  const room = await host.create({ puzzle: 'topspin', spinSize: 4, scramble: SCRAMBLE });
  const seats = [room, ...(await Promise.all(guests.map((guest) => guest.join(room.code))))];
  await room.start();
  for (const [index, seat] of seats.entries()) {
    await seat.until(({ phase }) => phase === 'racing');
    for (const move of runs[index]?.[1] ?? []) await seat.move(move);
    if (seat.state.race?.racers.find(({ id }) => id === runs[index]?.[0].id)?.status === 'racing') {
      await seat.giveUp();
    }
  }
  return (await room.until(({ phase }) => phase === 'results')).race?.id as string;
}

/** Presses a button that copies a link, and returns the link's path. */
export async function copiedPath(page: Page, name: string): Promise<string> {
  const copied = page.evaluate(
    () =>
      new Promise<string>((resolve) =>
        addEventListener('copy', ({ target }) => resolve((target as HTMLTextAreaElement).value), {
          once: true,
        }),
      ),
  );
  await button(page, name).click();
  const { pathname, search } = new URL(await copied);
  return pathname + search;
}

/** The runs that the server has of whoever uses this page, newest first. */
export async function historyOf(page: Page, server: TestServer): Promise<Run[]> {
  const token = await page.evaluate(() => JSON.parse(localStorage['spinrace.token']));
  const response = await fetch(`${server.url}/api/me/history`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  return (await response.json()).items;
}
