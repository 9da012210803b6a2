import { expect, test } from 'vitest';
import { BEAT_MS, Beat } from './beat.ts';
import { GATHER_MS, Outbox } from './outbox.ts';
import { FakeClock } from './testing/fake-clock.ts';

/** Rooms on one beat, with a note of when each update left and how long its oldest move had waited. */
function roomsOnOneBeat(...codes) {
  const clock = new FakeClock();
  const sent = [];
  const broadcast = (audience, { code, now, events }) =>
    sent.push({ audience, code, now, waitedMs: now - events[0].atMs, moves: events.length });
  const ports = { clock, beat: new Beat(clock), outlet: { broadcast } };
  const rooms = codes.map((code) => {
    const outbox = new Outbox(code, 1, ports);
    return { outbox, move: () => outbox.post([{ type: 'moved', racer: 0, move: 'L', atMs: clock.now() }]) };
  });
  return { clock, rooms, sentTo: (who) => sent.filter(({ audience }) => audience === who) };
}

test('busy rooms send at the same moment, whenever their moves came', async () => {
  const { clock, rooms, sentTo } = roomsOnOneBeat('1111', '2222');
  for (const room of [...rooms, ...rooms]) {
    room.move();
    await clock.advance(3);
  }
  await clock.advance(BEAT_MS);
  const [firstLone, secondLone, first, second] = sentTo('player');
  expect([firstLone.waitedMs, secondLone.waitedMs]).toEqual([0, 0]);
  expect([first.code, second.code, second.now]).toEqual(['1111', '2222', first.now]);
});

test.each(['player', 'spectator'])('a %s gets every move in time, in far fewer updates', async (audience) => {
  const { clock, rooms, sentTo } = roomsOnOneBeat('1111');
  for (let move = 0; move < 300; move++) {
    rooms[0].move();
    await clock.advance(move % 50 ? move % 11 : move);
  }
  await clock.advance(GATHER_MS[audience]);
  const updates = sentTo(audience);
  expect(updates.reduce((sum, { moves }) => sum + moves, 0)).toBe(300);
  expect(Math.max(...updates.map(({ waitedMs }) => waitedMs))).toBeLessThanOrEqual(GATHER_MS[audience]);
  expect(updates.length).toBeLessThan(100);
});

test('a room that has stopped sends nothing on the next beat', async () => {
  const { clock, rooms, sentTo } = roomsOnOneBeat('1111');
  rooms[0].move();
  rooms[0].move();
  rooms[0].outbox.close();
  await clock.advance(GATHER_MS.spectator);
  expect([sentTo('player').length, sentTo('spectator').length]).toEqual([1, 1]);
});
