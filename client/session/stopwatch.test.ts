import { expect, test } from 'vitest';
import { FakeClock } from '#shared/room/testing/fake-clock';
import { Stopwatch } from './stopwatch.ts';

const race = { id: 'race', scramble: [1], startsAt: 10_000 };

async function runningFor(ms) {
  const clock = new FakeClock();
  const stopwatch = new Stopwatch(clock);
  stopwatch.start(race);
  await clock.advance(ms);
  return stopwatch;
}

test('a reconnection leaves a running stopwatch alone', async () => {
  const stopwatch = await runningFor(5000);
  stopwatch.resume(race, 15_200);
  expect(stopwatch.elapsedMs(race)).toBe(5000);
});

test('a device whose clock slept takes the server’s time', async () => {
  const stopwatch = await runningFor(5000);
  stopwatch.resume(race, 70_000);
  expect(stopwatch.elapsedMs(race)).toBe(60_000);
});

test('after a reload it resumes from the snapshot', () => {
  const stopwatch = new Stopwatch(new FakeClock());
  stopwatch.resume(race, 17_000);
  expect(stopwatch.elapsedMs(race)).toBe(7000);
});

test('a message that was held up does not set the room’s clock back', async () => {
  const stopwatch = await runningFor(0);
  stopwatch.hear(500);
  stopwatch.hear(100);
  expect(stopwatch.roomTime()).toBe(500);
});
