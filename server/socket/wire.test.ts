import { expect, test } from 'vitest';
import { connectedPair } from './testing/pair.ts';
import { frameOf, Wire } from './wire.ts';

async function connected(transports) {
  const { socket, client: reader } = await connectedPair(transports);
  const heard = [];
  reader.onAny((_name, body) => heard.push(body));
  const wire = new Wire(socket);
  return { socket, reader, heard, send: (update) => wire.send(update, frameOf(update)) };
}

const updateOf = (text) => ({ events: [{ type: 'said', text }] });

test.each([[['websocket']], [['polling']], [['polling', 'websocket']]])(
  'over %j, updates of every length arrive whole',
  async (transports) => {
    const { heard, send } = await connected(transports);
    // Around the two lengths at which a frame's header changes, in letters of more than one byte too.
    const lengths = [0, 65_420].flatMap((from) => Array.from({ length: 130 }, (_, more) => from + more));
    for (const [index, length] of lengths.entries()) {
      const update = updateOf(`🏁${'x'.repeat(length)}`);
      send(update);
      await expect.poll(() => heard.length, { interval: 1 }).toBe(index + 1);
      expect(heard[index]).toEqual(update);
    }
  },
);

test('a frame has the very bytes that Socket.IO would write', async () => {
  const { socket, reader, heard } = await connected(['websocket']);
  const written = [];
  socket.emit('notice', 'hello');
  await expect.poll(() => heard).toEqual(['hello']);
  reader.io.engine.transport.ws._socket.prependListener('data', (bytes) => written.push(Buffer.from(bytes)));
  const updates = [updateOf('Hi'), updateOf('“Well spun” 🏁\n'.repeat(40))];
  for (const update of updates) socket.emit('update', update);
  await expect.poll(() => heard.length).toBe(3);
  expect(Buffer.concat(written)).toEqual(Buffer.concat(updates.map(frameOf)));
});

test('an update never overtakes what Socket.IO has yet to write', async () => {
  const { socket, heard, send } = await connected(['websocket']);
  for (const notice of ['first', 'second']) socket.emit('notice', notice);
  send(updateOf('third'));
  await expect.poll(() => heard).toEqual(['first', 'second', updateOf('third')]);
});

test('a reader with nothing waiting is written to directly', async () => {
  const { socket, heard, send } = await connected(['websocket']);
  socket.emit('notice', 'hello');
  await expect.poll(() => heard).toEqual(['hello']);
  const emitted = [];
  socket.onAnyOutgoing((name) => emitted.push(name));
  send(updateOf('direct'));
  await expect.poll(() => heard.at(-1)).toEqual(updateOf('direct'));
  expect(emitted).toEqual([]);
});
