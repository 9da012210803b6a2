import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pino } from 'pino';
import { createApp } from './http/app.ts';
import { hashOfToken, idOfTokenHash } from './identity.ts';
import { clientAddresses } from './limits/client-address.ts';
import { Quotas } from './limits/quotas.ts';
import { Metrics } from './metrics.ts';
import { DEFAULT_MAX_PER_ADDRESS, DEFAULT_PORT, type ServerOptions } from './options.ts';
import { explainer } from './refusals.ts';
import { Registry } from './rooms/registry.ts';
import { wishesFor } from './rooms/wishes.ts';
import { Gateway } from './socket/gateway.ts';
import { SolverPool } from './solving/pool.ts';

export type { ServerOptions };

export interface RunningServer {
  readonly port: number;
  close(): Promise<void>;
}

/** Puts the parts together. Resolves once players can connect. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const log = pino({ level: options.logLevel ?? 'info' }, process.stderr);
  const metrics = new Metrics();
  const quotas = new Quotas(options.maxPerAddress ?? DEFAULT_MAX_PER_ADDRESS);
  const gateway = new Gateway(options.publicUrl, metrics);
  const solver = new SolverPool();
  const rooms = new Registry(gateway, (...bot) => solver.planBot(...bot));
  metrics.gauge('spinrace_rooms', 'Rooms that this server runs.', () => rooms.size);
  metrics.gauge('spinrace_connections', 'Open connections.', () => quotas.connectionCount);

  const services = {
    options,
    metrics,
    quotas,
    rooms,
    grantWish: wishesFor(rooms),
    findRace: (id: string) => rooms.findRace(id),
    identify: async (token: string) => idOfTokenHash(hashOfToken(token)),
    health: () => ({ status: 'ok' }) as const,
    addressOf: clientAddresses(options.trustProxy ?? 0, log),
    explain: explainer(log, metrics),
  };
  const http = createServer(createApp(services));
  await once(
    http.listen({ port: options.port ?? DEFAULT_PORT, host: options.host, backlog: 4096 }),
    'listening',
  );
  gateway.serve(http, services);

  return {
    port: (http.address() as AddressInfo).port,
    async close() {
      rooms.close();
      const closed = once(http.close(), 'close');
      gateway.close();
      http.closeAllConnections();
      await Promise.all([closed, solver.close()]);
    },
  };
}
