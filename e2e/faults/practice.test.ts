import { expect, onTestFinished, test } from 'vitest';
import { solve } from '#shared/index';
import { planBot } from '#shared/solver/bot';
import { openSolo } from '../../client/offline/solo.ts';
import { newToken } from '../../client/session/open.ts';
import { callerOf } from '../../server/records/testing/api.ts';
import { arrive, inPhase, racerCalled, serve } from '../../server/testing/table.ts';
import { wireTo } from './testing/wire.ts';

const SETTINGS = { puzzle: 'topspin', size: 8, spinSize: 4, difficulty: 3 } as const;

/** Red practises through a wire that can fail, and has made the first move of a solve. */
async function midSolve({ bot } = {}) {
  const server = await serve();
  const wire = await wireTo(server.port);
  const [token, selfTimed] = [newToken(), []];
  const solo = await openSolo({
    url: wire.url,
    token,
    name: 'Red',
    settings: SETTINGS,
    planBot: async (...question) => planBot(...question),
    onSelfTimed: (race) => selfTimed.push(race),
  });
  onTestFinished(() => solo.close());
  const { room } = solo;
  if (bot) await room.send({ type: 'addBot', strength: bot });
  await room.start();
  const { race } = await inPhase(room, 'racing');
  const [first, ...rest] = solve(SETTINGS, race.scramble).solution;
  await room.move(first);
  return { server, wire, token, solo, room, race, rest, selfTimed, call: callerOf(server.url, token) };
}

test('a solve finishes on a line that has gone silent, on the racer’s own time, and counts once', async () => {
  const { server, wire, token, solo, room, race, rest, selfTimed, call } = await midSolve({
    bot: 'beginner',
  });
  wire.fallSilent();
  const taken = Promise.all(rest.map((move) => room.move(move)));
  const stopwatchMs = room.kept.moves.at(-1).atMs;
  await taken;
  const red = racerCalled(await inPhase(room, 'results'), 'Red');
  expect(solo.isLocal).toBe(true);
  expect(red).toMatchObject({ status: 'solved', timeMs: stopwatchMs, moves: rest.length + 1 });
  expect(selfTimed).toMatchObject([{ id: race.id, selfTimed: true, interrupted: false }]);

  // The run is sent twice, and the room that the server still has ends unsolved.
  await call('POST /me/runs', selfTimed[0]);
  await call('POST /me/runs', selfTimed[0]);
  const abandoned = await (await arrive(server.url, 'Red', { token })).join(room.code);
  await abandoned.send({ type: 'endRace' });
  expect((await call('/me/history')).items).toMatchObject([{ timeMs: stopwatchMs, marks: ['selfTimed'] }]);
});

test('a hint asked for on a silent line marks the run, and the bot and the solve go on', async () => {
  const { wire, room, rest, selfTimed } = await midSolve({ bot: 'beginner' });
  wire.fallSilent();
  const unheard = room.move(rest[0]);
  await room.send({ type: 'useHint' });
  await unheard;
  const botMoves = (state) => racerCalled(state, 'Beginner bot').moves;
  const before = botMoves(room.state);
  await room.until((state) => botMoves(state) > before || state.race.racers[1].status === 'solved');
  for (const move of rest.slice(1)) await room.move(move);
  await inPhase(room, 'results');
  expect(selfTimed[0].racers).toMatchObject([{ name: 'Red', status: 'solved', hinted: true }]);
});

test('a connection that comes straight back leaves the timing to the server', async () => {
  const { wire, solo, room, rest, selfTimed, call } = await midSolve();
  wire.restore();
  await room.until(() => !room.online);
  await room.move(rest[0]);
  for (const move of rest.slice(1)) await room.move(move);
  await inPhase(room, 'results');
  expect([solo.isLocal, selfTimed]).toEqual([false, []]);
  expect((await call('/me/history')).items).toMatchObject([{ marks: [] }]);
});

test('leaving in mid-solve with no network keeps the run as unfinished', async () => {
  const { solo, wire, selfTimed } = await midSolve();
  wire.fallSilent();
  await solo.close();
  expect(selfTimed).toMatchObject([{ racers: [{ status: 'out', moves: [{}] }] }]);
});
