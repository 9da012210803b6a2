import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { arrive, ONE_SPIN, serve } from '../testing/table.ts';
import { makeRounds, PING_INTERVAL_MS } from './rounds.ts';
import { connectedPair } from './testing/pair.ts';
import { Wire } from './wire.ts';

const DUE_IN_FIRST_ROUND = String.fromCharCode(100);

test('a reader that has stopped reading is dropped, although it keeps its heartbeat up', async () => {
  const { url, port } = await serve();
  const red = await (await arrive(url, 'Red')).create(ONE_SPIN);
  await Promise.all(Array.from({ length: 63 }, () => red.send({ type: 'addBot', strength: 'beginner' })));
  const reader = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  reader.on('error', () => {});
  await once(reader, 'message');
  reader.send(`40${JSON.stringify({ protocol: 1, token: 'reader', tab: 'tab' })}`);
  await once(reader, 'message');
  reader.pause();

  // Each answer is the whole of a full room.
  const askForSnapshots = setInterval(() => {
    reader.send('3');
    for (let n = 0; n < 5; n++)
      reader.send(`421${JSON.stringify(['enter', { code: red.code, name: '', as: 'spectator' }])}`);
  }, 50);
  onTestFinished(() => {
    clearInterval(askForSnapshots);
    reader.terminate();
  });
  await red.until(({ spectators }) => spectators === 1);
  expect((await red.until(({ spectators }) => spectators === 0)).players[0].connected).toBe(true);
});

test('the rounds ping a WebSocket before Engine.IO does, and leave long polling to it', async () => {
  const pingsOfEngine = async (transport) => {
    const { socket } = await connectedPair([transport], { pingInterval: PING_INTERVAL_MS });
    const pings = [];
    socket.conn.on('packetCreate', ({ type }) => type === 'ping' && pings.push(type));
    onTestFinished(makeRounds(new Map([[DUE_IN_FIRST_ROUND, { wire: new Wire(socket) }]])));
    await once(socket.conn, 'heartbeat');
    return pings.length;
  };
  expect(await Promise.all(['websocket', 'polling'].map(pingsOfEngine))).toEqual([0, 1]);
});
