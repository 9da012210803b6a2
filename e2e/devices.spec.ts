import { expect, test } from './testing/fixtures.ts';
import { button, joinRoom, ownBoard, press, results } from './testing/play.ts';

const ONE_SPIN = { puzzle: 'topspin', scramble: [4, 3, 2, 1, 5, 6, 7, 8] };
const NO_NETWORK = /WebSocket connection|Failed to load resource/;

/** Red is a program and hosts; Blue races in the page. */
async function raceAgainst(page, host) {
  const room = await host.create(ONE_SPIN);
  await joinRoom(page, room.code);
  await room.start();
  await expect(ownBoard(page)).toBeVisible();
  return { room, blue: () => room.state.race.racers[1] };
}

async function storedMoves(server, room) {
  const { race } = await room.until(({ phase }) => phase === 'results');
  const { racers } = await (await fetch(`${server.url}/api/races/${race.id}`)).json();
  return racers[1].moves.map(({ move }) => move).join('');
}

test('a racer who goes offline is told, plays on, and loses no move', async ({
  server,
  person,
  program,
  expectedErrors,
}) => {
  expectedErrors.push(NO_NETWORK);
  const page = await person('Blue');
  const { room, blue } = await raceAgainst(page, await program('Red'));
  await page.context().setOffline(true);
  await expect(page.getByText('You are offline. Keep playing')).toBeVisible();
  await room.until(({ players }) => !players[1].connected);
  await press(page, ['L', 'L', 'R']);
  await expect(ownBoard(page)).toHaveAttribute('data-position', '3 2 1 5 6 7 8 4');
  expect(blue().moves).toBe(0);

  await page.context().setOffline(false);
  await expect(page.getByText('You are offline')).toBeHidden();
  await press(page, ['R', 'S']);
  await room.giveUp();
  expect(await storedMoves(server, room)).toBe('LLRRS');
});

test('a device whose clock is hours wrong, and jumps, in a tab that draws nothing, gets the right times', async ({
  person,
  program,
}) => {
  const page = await person('Blue');
  await page.addInitScript(() => {
    const { now } = Date;
    const draw = requestAnimationFrame;
    const undrawn = [];
    window.hoursWrong = -7;
    Date.now = () => now() + window.hoursWrong * 3_600_000;
    window.requestAnimationFrame = (paint) => (window.isHidden ? undrawn.push(paint) : draw(paint));
    window.reveal = () => {
      window.isHidden = false;
      for (const paint of undrawn.splice(0)) draw(paint);
    };
  });
  const room = await (await program('Red')).create(ONE_SPIN);
  await joinRoom(page, room.code);
  await expect(button(page, 'Ready')).toBeVisible();
  await page.evaluate(() => Object.assign(window, { isHidden: true }) && null);
  await room.start();
  await expect.poll(() => room.elapsedMs()).toBeGreaterThan(2000);
  await page.evaluate(() => Object.assign(window, { hoursWrong: 5 }).reveal());
  await expect(ownBoard(page)).toBeVisible();

  // Whatever the machine's speed, the page's times lie between these readings of Red's.
  const before = room.elapsedMs();
  await press(page, ['L', 'R', 'S']);
  const { race } = await room.until((state) => state.race.racers[1].status === 'solved');
  const serverMs = room.now() - race.startsAt;
  const { race: ended } = await room.giveUp().then(() => room.until(({ phase }) => phase === 'results'));
  expect(race.racers[1].timeMs).toBeGreaterThanOrEqual(before - 300);
  expect(race.racers[1].timeMs).toBeLessThanOrEqual(Math.max(serverMs, ended.endsAt - ended.startsAt));
  await expect(results(page)).toContainText('Blue');
});
