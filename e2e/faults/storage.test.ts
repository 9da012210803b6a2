import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder, serve as serveProgram } from '../../server/cli/testing/programs.ts';
import { databaseIn } from '../../server/store/sqlite.ts';
import {
  arrive,
  inPhase,
  lobbyOfTwo,
  ONE_SPIN,
  raceOfTwo,
  racerCalled,
  serve,
} from '../../server/testing/table.ts';
import { ask, movesStored, play, realServer } from './testing/processes.ts';

test('after kill -9 the race goes on, and the outage is held against nobody', async () => {
  const server = await realServer();
  const { red, blue, redPlayer } = await raceOfTwo(server.url);
  const { race } = red.state;
  await play(red, 'LR');
  await server.stop('SIGKILL');

  const blueFinishes = play(blue, 'RLS');
  const bluesStopwatch = blue.elapsedMs();
  await server.start();
  await blueFinishes;
  await red.until(() => red.online);
  expect(red.state).toMatchObject({ phase: 'racing', hostId: redPlayer.id, race: { id: race.id } });
  await red.move('S');

  const results = await inPhase(red, 'results');
  expect(racerCalled(results, 'Blue').place).toBe(1);
  expect(racerCalled(results, 'Blue').timeMs).toBeLessThanOrEqual(Math.ceil(bluesStopwatch));
  expect(await movesStored(server, race.id)).toEqual(['LRS', 'RLS']);
});

test('SIGTERM keeps the very last move of a racer who never comes back', async () => {
  const server = await realServer();
  const { red, redPlayer } = await raceOfTwo(server.url);
  await play(red, 'LLR');
  await server.stop('SIGTERM');
  expect(server.process.exitCode).toBe(0);
  redPlayer.close();

  await server.start();
  expect(racerCalled(await ask(server, `/api/rooms/${red.code}`), 'Red').moves).toBe(3);
});

test.runIf(process.platform === 'linux')(
  'on a full disk races go on, and are saved once there is space',
  async () => {
    const server = await realServer();
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.process.pid}`, `--fsize=${bytes}:`]);
    const { red, blue } = await raceOfTwo(server.url);
    limitFiles(0);
    await Promise.all([play(red, 'LRS'), play(blue, 'S')]);

    const { race } = await red.until(({ phase, unsaved }) => phase === 'results' && unsaved);
    const health = await fetch(`${server.url}/healthz`);
    expect([health.status, (await health.json()).status]).toEqual([200, 'degraded']);
    expect(server.log).toContain('The store cannot be written');
    expect(await movesStored(server, race.id)).toEqual(['LRS', 'S']);
    const late = await (await arrive(server.url, 'Green')).create(ONE_SPIN);
    await late.until(({ unsaved }) => unsaved);

    limitFiles('unlimited');
    await Promise.all([red, late].map((room) => room.until(({ unsaved }) => !unsaved)));
    expect(await ask(server, '/healthz')).toEqual({ status: 'ok' });
    await server.stop('SIGKILL');
    await server.start();
    expect(await movesStored(server, race.id)).toEqual(['LRS', 'S']);
    expect(await ask(server, `/api/rooms/${late.code}`)).toMatchObject({ players: [{ name: 'Green' }] });
  },
);

test('a second server on the same folder is refused, and the first goes on', async () => {
  const server = await realServer();
  expect(await run('spinrace', ['--host', '127.0.0.1', '--port', '0', '--data', server.data])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Another Spinrace server is using ${server.data}`),
  });
  expect((await lobbyOfTwo(server.url)).blue.state.unsaved).toBe(false);
});

test('a backup made while serving can be served, and neither it nor the log holds a token', async () => {
  const server = await realServer();
  const { red, blue, redPlayer } = await raceOfTwo(server.url);
  await Promise.all([play(red, 'LRS'), play(blue, 'S')]);
  const { race } = await inPhase(red, 'results');
  const data = scratchFolder();
  const file = join(data, 'Friday’s copy.db');

  expect(await run('spinrace', ['backup', file, '--data', server.data])).toMatchObject({ status: 0 });
  expect(readdirSync(data)).toEqual(['Friday’s copy.db']);
  expect(readFileSync(file, 'latin1')).toContain(redPlayer.id);
  expect(readFileSync(file, 'latin1') + server.log).not.toContain(redPlayer.token);
  expect((await run('spinrace', ['backup', file, '--data', server.data])).stderr).toContain('exists already');

  renameSync(file, databaseIn(data));
  const restored = await serve({ data });
  expect(await movesStored(restored, race.id)).toEqual(['LRS', 'S']);
  expect(await ask(restored, `/api/rooms/${red.code}`)).toMatchObject({ hostId: redPlayer.id });
});

test('a backup of the wrong folder is refused, and makes nothing', async () => {
  const data = scratchFolder();
  const file = join(data, 'copy.db');
  expect(await run('spinrace', ['backup', file, '--data', data])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no Spinrace data in'),
  });
  expect(existsSync(file)).toBe(false);
});

test('one server on SQLite loads nothing of PostgreSQL or Redis', async () => {
  const listModules = `process.on('exit', () => console.log(Object.keys(require.cache).join()))`;
  const preload = join(scratchFolder(), 'list-modules.cjs');
  writeFileSync(preload, listModules);
  const server = serveProgram([], { NODE_OPTIONS: `--require "${preload}"` });
  await server.address();
  server.child.kill();
  const { stdout } = await server.ended;
  expect(stdout).toMatch(/node_modules.express\b/);
  expect(stdout).not.toMatch(/node_modules.(pg|ioredis|@socket.io.redis-adapter)\b/);
});
