import { expect, test } from 'vitest';
import { inOnePiece } from '../testing/raw.ts';
import { shortcutMoves } from './shortcut.ts';
import { connectedPair } from './testing/pair.ts';

/** Notes each message as the way that it came, its name and its arguments. */
async function listening(transport) {
  const { socket, client } = await connectedPair([transport]);
  const heard = [];
  socket.onAny((...message) => heard.push(['long', ...message]));
  shortcutMoves(socket, (...message) => heard.push(['short', ...message]));
  return { socket, client, heard };
}

test.each(['websocket', 'polling'])('over %s, moves take the short way, once', async (transport) => {
  const { client, heard } = await listening(transport);
  client.emit('moves', { first: 0, text: '“]' });
  client.emit('measure', {});
  await expect
    .poll(() => heard)
    .toEqual([
      ['short', 'moves', { first: 0, text: '“]' }],
      ['long', 'measure', {}],
    ]);
});

test.each([
  ['a callback', [{}, () => {}], [{}, expect.any(Function)]],
  ['a second argument', [{}, 2], [{}, 2]],
  ['bytes', [Buffer.from('L')], [Buffer.from('L')]],
  ['no body', [], []],
])('moves with %s take the long way', async (_, sent, expected) => {
  const { client, heard } = await listening('websocket');
  client.emit('moves', ...sent);
  await expect.poll(() => heard).toEqual([['long', 'moves', ...expected]]);
});

test('a move does not overtake a message that arrives in one piece with it', async () => {
  const { client, heard } = await listening('websocket');
  inOnePiece(client.io.engine.transport.ws, '42["command",{"type":"giveUp"}]', '42["moves",{}]');
  await expect.poll(() => heard.map(([, name]) => name)).toEqual(['command', 'moves']);
});

test('broken JSON ends the connection, as it does on the long way', async () => {
  const { socket, client, heard } = await listening('websocket');
  client.io.engine.write('2["moves",{"first":]');
  await new Promise((resolve) => socket.once('disconnect', resolve));
  expect(heard).toEqual([]);
});
