import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import WebSocket from 'ws';
import { inOnePiece, metric, next, rawSocket } from '../testing/raw.ts';
import { arrive, inPhase, lobbyOfTwo, ONE_SPIN, raceOfTwo, serve } from '../testing/table.ts';

const CREATE = { kind: 'friends', name: 'Pink', settings: ONE_SPIN };
const move = (atMs) => ({ raceId: 'race', first: 0, moves: [{ move: 'L', atMs }] });

test.each([
  ['an unknown message', 'solved', {}, '"solved"'],
  ['a name from the prototype', 'constructor', {}, '"constructor"'],
  ['a number for a name', 7, {}, '7'],
  ['no body', 'create', null, 'expected object'],
  ['a wrong type', 'enter', { code: 5, name: '', as: 'player' }, 'at code'],
  ['binary data', 'command', { type: 'say', text: Buffer.from('hi') }, 'at text'],
  ['__proto__', 'command', JSON.parse('{"type":"start","__proto__":{"type":"giveUp"}}'), '__proto__'],
  [
    'a huge size',
    'create',
    { ...CREATE, settings: { puzzle: 'topspin', size: 2 ** 50 } },
    'number of tokens',
  ],
  ['a huge time', 'moves', move(1e300), 'atMs'],
  ['a move for another', 'moves', { ...move(0), playerId: 'Red' }, '"playerId"'],
  ['a long text', 'command', { type: 'say', text: 'x'.repeat(30_000) }, 'Too big'],
])('%s is refused with the cause, and changes nothing', async (_, name, body, cause) => {
  const { url } = await serve();
  const socket = await rawSocket(url);
  const { reply } = await socket.emitWithAck('create', CREATE);
  expect(await socket.emitWithAck(name, body)).toEqual({
    ok: false,
    error: { code: 'bad_request', message: expect.stringContaining(cause) },
  });
  expect(await (await fetch(`${url}/api/rooms/${reply.room.code}`)).json()).toEqual(reply.room);
});

test('a request with no callback is refused, and not carried out', async () => {
  const { url } = await serve();
  const socket = await rawSocket(url);
  socket.emit('create', CREATE);
  expect(await next(socket, 'refused')).toMatchObject({
    code: 'bad_request',
    message: expect.stringContaining('callback'),
  });
  expect(await socket.emitWithAck('command', { type: 'start' })).toMatchObject({
    error: { code: 'not_allowed' },
  });
});

test.each([
  [{ protocol: 2 }, 'protocol 1, not 2'],
  [{ token: '' }, 'at token'],
  [{ tab: { length: 1 } }, 'at tab'],
])('the handshake %j is refused', async (auth, cause) => {
  const { url } = await serve();
  await expect(rawSocket(url, { auth })).rejects.toEqual({
    code: 'bad_request',
    message: expect.stringContaining(cause),
  });
});

test.each([
  ['a message far too large', (socket) => socket.emit('command', 'x'.repeat(100_000))],
  ['a packet that is not Socket.IO’s', (socket) => socket.io.engine.write('2{"nonsense"')],
  ['a flood', (socket) => Array.from({ length: 20_000 }, () => socket.emit('measure', {}))],
])('%s ends that connection alone', async (_, misbehave) => {
  const { url } = await serve();
  const { red, blue } = await lobbyOfTwo(url);
  const socket = await rawSocket(url);
  misbehave(socket);
  await next(socket, 'disconnect');
  await blue.ready();
  expect((await red.until(({ players }) => players[1].ready)).players).toMatchObject([
    { connected: true },
    { connected: true },
  ]);
});

test('a second handshake on one connection ends it, so it cannot pass for another address', async () => {
  const { url } = await serve();
  const socket = await rawSocket(url);
  const { engine } = socket.io;
  const handshake = `0${JSON.stringify(socket.auth)}`;
  const welcomes = [];
  socket.on('welcome', (welcome) => welcomes.push(welcome));
  const { room } = (await socket.emitWithAck('create', CREATE)).reply;
  const watcher = await (await arrive(url, 'Green')).watch(room.code);
  engine.write('1');
  await watcher.until(({ players }) => !players[0].connected);
  engine.write(handshake);
  await next(engine, 'close');
  expect(welcomes).toEqual([]);
});

test('a volley of handshakes on one connection ends it', async () => {
  const { port } = await serve();
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  await once(socket, 'message');
  const heard = [];
  socket.on('message', (bytes) => heard.push(`${bytes}`));
  inOnePiece(socket, ...Array(50).fill(`40${JSON.stringify({ protocol: 1, token: 'pink', tab: 'tab' })}`));
  await once(socket, 'close');
  expect(heard.filter((text) => text.includes('welcome')).length).toBeLessThanOrEqual(1);
});

test('an entry that comes after the connection’s goodbye leaves nobody in the room', async () => {
  const { url } = await serve();
  const { red } = await lobbyOfTwo(url);
  const socket = await rawSocket(url);
  const enter = { code: red.code, name: 'Pink', as: 'player' };
  inOnePiece(socket.io.engine.transport.ws, '41', `421${JSON.stringify(['enter', enter])}`);
  await expect.poll(() => metric(url, 'spinrace_refusals_total{code="unavailable"}')).toBe(1);
  const { players } = await (await fetch(`${url}/api/rooms/${red.code}`)).json();
  expect(players.map(({ name }) => name)).toEqual(['Red', 'Blue']);
});

test('no message at all makes the server fail, or disturbs a race in another room', async () => {
  const { url } = await serve({ maxPerAddress: 0 });
  const { red, blue } = await raceOfTwo(url);
  const before = red.state;
  const junk = fc.anything({ maxDepth: 2, withTypedArray: true, withNullPrototype: true });
  const often = (...values) =>
    fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...values) }, { weight: 1, arbitrary: junk });
  const number = fc.oneof(fc.integer({ min: -2, max: 32 }), fc.maxSafeInteger(), fc.double());
  const text = fc.string({ unit: 'binary' });
  const settings = fc.record(
    {
      puzzle: often('topspin', 'spinout'),
      size: number,
      spinSize: number,
      scramble: fc.oneof(fc.array(number), fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7], { minLength: 7 })),
      difficulty: often('even', 'classic', 'given', 0, 3, 99),
      seats: number,
      firstTo: often(2, null),
    },
    { requiredKeys: [] },
  );
  const playerId = often(...before.players.map(({ id }) => id), '__proto__');
  const command = fc.oneof(
    fc.record({ type: often('start', 'endRace', 'giveUp', 'useHint', 'resetScores') }),
    fc.record({ type: often('remove', 'readmit', 'handOver'), playerId }),
    fc.record({ type: often('configure'), settings }),
    fc.record({ type: often('rename'), name: text }),
    fc.record({ type: often('say'), text }),
  );
  const moves = fc.array(fc.record({ move: often('L', 'S', 0, 6, -1), atMs: number }), { maxLength: 3 });
  const message = fc.oneof(
    fc.tuple(often('command'), command).filter(([name]) => typeof name === 'string'),
    fc.tuple(fc.constant('create'), fc.record({ kind: often('friends', 'practice'), name: text, settings })),
    fc.tuple(fc.constant('enter'), fc.record({ code: text, name: text, as: often('player', 'spectator') })),
    fc.tuple(fc.constant('moves'), fc.record({ raceId: often(before.race.id), first: often(0), moves })),
    fc.tuple(
      fc.constantFrom('create', 'enter', 'command', 'leave', 'spectators', 'moves', 'measure', 'error'),
      junk,
    ),
  );

  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(message, { minLength: 20, maxLength: 40 }), async (messages) => {
      const socket = await rawSocket(url);
      await socket.emitWithAck('create', { ...CREATE, kind: 'practice' });
      for (const [name, body] of messages) {
        const answer = await socket.emitWithAck(name, body);
        outcomes.add(answer.error?.code ?? 'ok');
        // The server's word for a fault of its own.
        expect(answer.error?.code).not.toBe('unavailable');
      }
      socket.disconnect();
    }),
    { numRuns: 60 },
  );

  expect([...outcomes]).toEqual(expect.arrayContaining(['ok', 'bad_request', 'wrong_phase', 'no_such_room']));
  expect(red.state).toEqual(before);
  await Promise.all([red.move('S'), blue.move('S'), inPhase(red, 'results')]);
});
