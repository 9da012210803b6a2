import { once } from 'node:events';
import { createServer } from 'node:https';
import { createProxyServer } from 'httpxy';
import { generate } from 'selfsigned';
import { LAN_HOST } from './chromium.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, createRoom, joinRoom, results, solveRace } from './testing/play.ts';

// Tunnels keep the Host header. Many proxies put the server's own in its place.
for (const [habit, options] of Object.entries({
  'keeps the host': { xfwd: true },
  'rewrites the host': { changeOrigin: true },
})) {
  test(`with no flag set, friends race through an https proxy that ${habit}`, async ({
    server,
    person,
    expectedErrors,
  }) => {
    // A WebSocket whose origin the server cannot tell for its own is refused, and long polling takes over.
    if (options.changeOrigin) expectedErrors.push(/WebSocket connection/);
    const { private: key, cert } = await generate([{ name: 'commonName', value: LAN_HOST }], {
      keyType: 'ec',
    });
    const relay = createProxyServer({ target: server.url, ...options }).on('error', () => {});
    const proxy = createServer({ key, cert }, (request, response) => relay.web(request, response));
    proxy.on('upgrade', (request, socket, head) => relay.ws(request, socket, {}, head));
    await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
    const baseURL = `https://${LAN_HOST}:${proxy.address().port}`;
    const [red, blue] = await Promise.all(
      ['Red', 'Blue'].map((name) =>
        person(name, { baseURL, ignoreHTTPSErrors: true, serviceWorkers: 'block' }),
      ),
    );

    const code = await createRoom(red);
    await expect(red.getByText(`${LAN_HOST}:${proxy.address().port}/r/${code}`)).toBeVisible();
    await joinRoom(blue, code);
    await button(red, 'Start race').click();
    await solveRace(blue);
    await solveRace(red);
    await expect(results(red).getByRole('row')).toHaveText([/Time/, /Blue/, /Red/]);
    proxy.close();
  });
}
