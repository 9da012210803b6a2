import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { rawSocket } from '../../server/testing/raw.ts';
import {
  arrive,
  inPhase,
  lobbyOfTwo,
  ONE_SPIN,
  raceOfTwo,
  racerCalled,
  serve,
} from '../../server/testing/table.ts';
import { wireTo } from './testing/wire.ts';

test('a racer whose connection dies silently plays on, is seen as away, and loses no move', async () => {
  const { url, port } = await serve();
  const wire = await wireTo(port);
  const { red, blue } = await raceOfTwo(url, ONE_SPIN, wire.url);
  wire.fallSilent();
  const moves = [blue.move('L'), blue.move('L')];
  await Promise.all([red.until(({ players }) => !players[1].connected), blue.until(() => !blue.online)]);
  moves.push(blue.move('R'), blue.move('R'), blue.move('S'));
  expect([blue, red].map(({ state }) => racerCalled(state, 'Blue').moves)).toEqual([5, 0]);

  wire.restore();
  await Promise.all([...moves, red.giveUp()]);
  const { race, players } = await inPhase(red, 'results');
  const { racers } = await (await fetch(`${url}/api/races/${race.id}`)).json();
  expect(racers[1].moves.map(({ move }) => move).join('')).toBe('LLRRS');
  expect([racers[1].place, players[1].connected, blue.online]).toEqual([1, true, true]);
});

test('the heartbeat notices a dead connection within 15 seconds', async () => {
  const { url } = await serve();
  const opening = await (await fetch(`${url}/socket.io/?EIO=4&transport=polling`)).text();
  const { pingInterval, pingTimeout } = JSON.parse(opening.slice(1));
  expect(pingInterval + pingTimeout).toBeLessThan(15_000);
});

test('closing lets go of the connection, although the server says no goodbye', async () => {
  const { url, port } = await serve();
  const wire = await wireTo(port);
  const { bluePlayer } = await lobbyOfTwo(url, ONE_SPIN, wire.url);
  wire.fallSilent();
  bluePlayer.close();
  await expect.poll(wire.countClients, { timeout: 20_000 }).toBe(0);
});

test('a command made during a short outage waits for the way back in', async () => {
  const { url, port } = await serve();
  const wire = await wireTo(port);
  const { red, blue } = await lobbyOfTwo(url, ONE_SPIN, wire.url);
  wire.restore();
  await blue.until(() => !blue.online);
  await blue.ready();
  expect((await red.until(({ players }) => players[1].ready)).players[1].connected).toBe(true);
});

test.each([
  ['stays away', async () => {}],
  ['opens another room', (player) => player.create(ONE_SPIN)],
])('a racer who leaves while offline and %s does not hold the race up', async (_, next) => {
  const { url, port } = await serve();
  const wire = await wireTo(port);
  const { red, blue, bluePlayer } = await raceOfTwo(url, ONE_SPIN, wire.url);
  wire.restore();
  await blue.until(() => !blue.online);
  await Promise.all([blue.leave(), next(bluePlayer), red.move('S')]);
  const { race } = await red.until((state) => state.phase === 'results' && state.spectators === 0);
  expect(race.racers.map(({ status }) => status)).toEqual(['solved', 'out']);
});

test.each([
  ['refused', 'websocket error'],
  ['ignored', 'timeout'],
])('where WebSockets are %s, long polling serves', async (webSockets, fault) => {
  const { url, port } = await serve();
  const wire = await wireTo(port, { webSockets });
  await expect(rawSocket(wire.url, { timeout: fault === 'timeout' ? 100 : 20_000 })).rejects.toThrow(fault);
  const { red, blue } = await raceOfTwo(url, ONE_SPIN, wire.url);
  await Promise.all([blue.move('S'), red.giveUp()]);
  expect(racerCalled(await inPhase(blue, 'results'), 'Blue').place).toBe(1);
});

test('at 220 ms round trip, solving 50 ms faster beats a racer at 20 ms in 95 races of 100', async () => {
  const { port } = await serve();
  const [near, far] = await Promise.all([20, 220].map((roundTripMs) => wireTo(port, { roundTripMs })));
  // These sleeps are the racers' thinking time, and keep the races from all ending in the same instant.
  const solveIn = async (ms, room) => {
    await inPhase(room, 'racing');
    await sleep(ms);
    await room.move('S');
  };
  const race = async (number) => {
    await sleep(number * 200);
    const { red, blue } = await lobbyOfTwo(near.url, ONE_SPIN, far.url);
    await Promise.all([red.start(), solveIn(550, red), solveIn(500, blue)]);
    return racerCalled(await inPhase(red, 'results'), 'Blue').place;
  };
  const places = await Promise.all(Array.from({ length: 100 }, (_, number) => race(number)));
  expect(places.filter((place) => place === 1).length).toBeGreaterThanOrEqual(95);
});

test('a client that lies about its stopwatch and its round trip gains 300 ms at most', async () => {
  const { url } = await serve();
  const red = await (await arrive(url, 'Red')).create(ONE_SPIN);
  const liar = await rawSocket(url, { answerProbesAfterMs: 1000 });
  await liar.emitWithAck('enter', { code: red.code, name: 'Blue', as: 'player' });
  await red.start();
  const { race } = await inPhase(red, 'racing');
  await expect.poll(() => red.elapsedMs()).toBeGreaterThan(1000);

  // The server's clock reads at least this when the move arrives.
  const elapsedMs = Math.floor(red.now() - race.startsAt) - 1;
  liar.emit('moves', { raceId: race.id, first: 0, moves: [{ move: 'S', atMs: 0 }] });
  const solved = await red.until((state) => racerCalled(state, 'Blue').status === 'solved');
  expect(racerCalled(solved, 'Blue').timeMs).toBeGreaterThanOrEqual(elapsedMs - 300);
});
