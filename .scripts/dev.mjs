// Vite serves the page and reloads it. The server behind it is rebuilt and restarted when its sources change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createListener } from 'node:net';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { stopRequest } from '../dist/server/cli/stop-request.js';
import { build, isStale, SERVER } from './build.mjs';

const SERVER_ROUTES = ['/socket.io', '/api/', '/healthz', '/metrics'];
const DATA = 'node_modules/.cache/spinrace-dev';
/** Editors save in several steps. */
const SETTLE_MS = 100;

async function freePort() {
  const listener = createListener().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** Returns the function that stops it. */
function startServer(port) {
  const args = ['dist/server/cli/spinrace.js', '--host', '127.0.0.1', '--port', port];
  const child = spawn(process.execPath, args, {
    env: { SPINRACE_DATA: DATA, ...process.env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const ended = once(child, 'exit');
  return () => {
    child.kill();
    return ended;
  };
}

const { values: flags } = parseArgs({ options: { port: { type: 'string' }, host: { type: 'string' } } });
const serverPort = await freePort();
let stopServer = startServer(serverPort);

async function refresh() {
  try {
    if (!isStale(SERVER)) return;
    await stopServer();
    build(SERVER);
    stopServer = startServer(serverPort);
  } catch (error) {
    console.error(`${error.message} Waiting for a change.`);
  }
}

process.on('exit', () => stopServer());

const toServer = { target: `http://127.0.0.1:${serverPort}`, ws: true };
const page = await createServer({
  configFile: 'client/vite.config.ts',
  clearScreen: false,
  server: {
    host: flags.host,
    port: Number(flags.port ?? 3000),
    proxy: Object.fromEntries(SERVER_ROUTES.map((route) => [route, toServer])),
  },
});

// Vite's watcher, because Node 20's loses a file once an editor has replaced it.
let settling;
let refreshed = Promise.resolve();
page.watcher.add(SERVER.sources.map((folder) => resolve(folder))).on('all', () => {
  clearTimeout(settling);
  settling = setTimeout(() => {
    refreshed = refreshed.then(refresh);
  }, SETTLE_MS);
});

await page.listen();
page.printUrls();

await stopRequest();
await stopServer();
process.exit();
