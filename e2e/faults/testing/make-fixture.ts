// Plays a little of everything on the built server, and saves its data as a fixture of the present format.
//   npm run build && npx tsx e2e/faults/testing/make-fixture.ts server/store/testing/format-NNN.db
// A released format's fixture is never made again: it stands for the files that operators have.
import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { solve } from 'spinrace';
import { openSession } from '../../../client/session/open.ts';
import { TestServer } from '../../testing/server.ts';

const ONE_SPIN = { puzzle: 'topspin', size: 8, spinSize: 4, scramble: [4, 3, 2, 1, 5, 6, 7, 8] } as const;

const server = await new TestServer().start();
// Each token is its player's name, so that a test can come back as them.
const players = await Promise.all(
  ['Red', 'Blue', 'Green'].map((name) => openSession(server.url, { name, token: name })),
);
const [red, blue, green] = players;

async function call(token: string, method: string, path: string, body?: object) {
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const response = await fetch(`${server.url}/api${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function race(rooms, movesOf: (index: number) => Iterable<string | number>): Promise<void> {
  await rooms[0].start();
  for (const [index, room] of rooms.entries()) {
    await room.until(({ phase }) => phase === 'racing');
    for (const move of movesOf(index)) await room.move(move);
  }
}

try {
  const daily = await green.open({ kind: 'daily', puzzle: 'spinout' });
  await race([daily], () => solve({ puzzle: 'spinout' }, daily.state.race.scramble).solution);
  await daily.leave();

  const hosted = await red.create(ONE_SPIN);
  const rooms = [hosted, await blue.join(hosted.code)];
  await race(rooms, (index) => ['S', 'LRS'][index]);
  const finished = await hosted.until(({ phase }) => phase === 'results');
  await call('Red', 'GET', `/races/${finished.race.id}/par`);
  await call('Phone', 'PUT', '/me/link', { code: (await call('Red', 'POST', '/me/transfer')).code });
  await call('Blue', 'POST', '/me/transfer');
  await call('Grey', 'DELETE', '/me');
  await race(rooms, (index) => ['L', 'RR'][index]);

  const metrics = async () => (await fetch(`${server.url}/metrics`)).text();
  while (!(await metrics()).includes('spinrace_rooms 1')) await pause(100);
  await server.stop();
  execFileSync(process.execPath, [
    server.process.spawnargs[1],
    'backup',
    process.argv[2],
    '--data',
    server.data,
  ]);
} finally {
  for (const player of players) player.close();
  await server.dispose();
}
