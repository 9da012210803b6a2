import { expect, test } from 'vitest';
import {
  arrive,
  inPhase,
  lobbyOfTwo,
  ONE_SPIN,
  raceOfTwo,
  racerCalled,
  serve,
} from '../../server/testing/table.ts';
import { connect } from './index.ts';

test('a server that is not there is unavailable', async () => {
  const server = await serve();
  await server.close();
  await expect(connect(server.url)).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining(server.url),
  });
});

test('a call resolves once its effect shows, and old states stay as they were', async () => {
  const { red, blue } = await lobbyOfTwo((await serve()).url);
  const before = blue.state;
  await blue.ready();
  expect([before, blue.state].map(({ players }) => players[1].ready)).toEqual([false, true]);
  await red.start();
  expect(red.state).toMatchObject({
    phase: 'countdown',
    race: { scramble: null, racers: [{ position: null }, { position: null }] },
  });
});

test('a pasted link serves as the address and as the code, and a blank name gets a suggestion', async () => {
  const { url } = await serve();
  const { code } = await (await arrive(url, 'Red')).create(ONE_SPIN);
  const link = `${url}/r/${code.toLowerCase()}`;
  const room = await (await arrive(link, ' \u200b')).join(link);
  expect(code).toMatch(/^[^AEIOUYL\d]{5}$/);
  expect(room.state.players[1].name).toMatch(/^\w+ \w+$/);
});

test('a connection is in one room at a time, and a refused entry leaves it where it was', async () => {
  const { red, blue, bluePlayer } = await lobbyOfTwo((await serve()).url);
  await expect(bluePlayer.join('BCDFGHJKM')).rejects.toMatchObject({ code: 'no_such_room' });
  await expect(bluePlayer.create({ puzzle: 'topspin', size: 99 })).rejects.toMatchObject({
    code: 'bad_request',
  });
  await blue.ready();
  await bluePlayer.create(ONE_SPIN);
  await red.until(({ players }) => players.length === 1);
  await expect(blue.ready()).rejects.toMatchObject({ code: 'not_allowed' });
});

test('calls on a room that is being left do not reach the next one', async () => {
  const { blue, bluePlayer } = await lobbyOfTwo((await serve()).url);
  const [own] = await Promise.all([
    bluePlayer.create(ONE_SPIN),
    expect(blue.start()).rejects.toMatchObject({ code: 'not_allowed' }),
    blue.leave(),
  ]);
  await own.ready();
  expect(own.state.phase).toBe('lobby');
});

test('stepping back to watch and sitting down again keep the same room object', async () => {
  const { blue, bluePlayer } = await lobbyOfTwo((await serve()).url);
  expect(await bluePlayer.watch(blue.code)).toBe(blue);
  expect([blue.role, blue.state.spectators, blue.state.players.length]).toEqual(['spectator', 1, 1]);
  await bluePlayer.join(blue.code);
  expect([blue.role, blue.state.spectators, blue.state.players.length]).toEqual(['player', 0, 2]);
});

test('someone who is removed learns why, and stops waiting', async () => {
  const { red, blue, bluePlayer } = await lobbyOfTwo((await serve()).url);
  const waiting = expect(inPhase(blue, 'racing')).rejects.toThrow('removed');
  await red.send({ type: 'remove', playerId: bluePlayer.id });
  await waiting;
});

test('a move shows at once, but the result is the server’s to give', async () => {
  const { url } = await serve();
  const { red } = await raceOfTwo(url);
  const watching = await (await arrive(url, 'Green')).watch(red.code);
  await expect(watching.move('S')).rejects.toMatchObject({ code: 'not_allowed' });
  await expect(red.move(3)).rejects.toMatchObject({ code: 'illegal_move' });

  const taken = red.move('S');
  expect(racerCalled(red.state, 'Red')).toMatchObject({
    position: [1, 2, 3, 4, 5, 6, 7, 8],
    moves: 1,
    status: 'racing',
    timeMs: null,
  });
  await expect(red.move('L')).rejects.toMatchObject({ code: 'wrong_phase' });
  await taken;
  expect(racerCalled(red.state, 'Red').status).toBe('solved');
});

test('more moves than the server takes at once are paced, and none is lost', async () => {
  const { red, blue } = await raceOfTwo((await serve()).url);
  await Promise.all(Array.from({ length: 560 }, () => red.move('L')));
  const seen = await blue.until((state) => racerCalled(state, 'Red').moves === 560);
  expect(racerCalled(seen, 'Red').position).toEqual(ONE_SPIN.scramble);
});

test('moves still unsent when the race ends are refused, and the board returns to the server’s', async () => {
  const { red, blue } = await raceOfTwo((await serve()).url);
  const moves = Promise.allSettled(Array.from({ length: 5000 }, () => blue.move('L')));
  await red.send({ type: 'endRace' });
  const outcomes = await moves;
  expect(outcomes.at(-1).reason.code).toBe('wrong_phase');
  expect(racerCalled(red.state, 'Blue').moves).toBe(
    outcomes.filter(({ status }) => status === 'fulfilled').length,
  );
  expect((await inPhase(blue, 'results')).race).toEqual(red.state.race);
});

test('a second connection takes the seat with its board, and the first can take it back', async () => {
  const { url } = await serve();
  const { red, redPlayer } = await raceOfTwo(url);
  await red.move('L');
  const second = await (await arrive(url, 'Pink', { token: redPlayer.token })).join(red.code);
  expect(second.moves).toEqual(['L']);
  await second.move('R');
  await red.until((state) => racerCalled(state, 'Red').moves === 2);
  expect(red.role).toBe('displaced');
  await expect(red.move('S')).rejects.toMatchObject({ code: 'not_allowed' });

  await redPlayer.join(red.code);
  await red.move('S');
  expect(racerCalled(red.state, 'Red')).toMatchObject({ status: 'solved', moves: 3 });
});
