import type { Server as HttpServer } from 'node:http';
import { type Namespace, Server, type Socket } from 'socket.io';
import { LARGEST_MESSAGE_BYTES, PROTOCOL_VERSION } from '#shared/protocol/messages';
import { HANDSHAKE, parse } from '#shared/protocol/schemas';
import type { Audience, Notice, Outlet, Update } from '#shared/room/ports';
import { refuse } from '#shared/room/refusal';
import type { PlayerId } from '#shared/room/state';
import type { Identify } from '../identity.ts';
import type { AddressOf } from '../limits/client-address.ts';
import type { Metrics } from '../metrics.ts';
import type { Explain } from '../refusals.ts';
import { channelOf, Guest, type Line } from '../rooms/guest.ts';
import { Connection } from './connection.ts';
import { LimitedLobby, type Services } from './lobby.ts';
import { isOwnOrigin } from './origin.ts';
import { dropSlowReaders } from './slow-readers.ts';
import { frameOf } from './wire.ts';

/** Together, how long a connection can be dead before it is noticed. */
const PING_INTERVAL_MS = 5000;
const PING_TIMEOUT_MS = 8000;

export interface GatewayServices extends Services {
  readonly identify: Identify;
  readonly addressOf: AddressOf;
  readonly explain: Explain;
}

interface Admission {
  me: { id: PlayerId; tab: string };
  address: string;
}

/** Where sockets come in, and rooms' news goes out. */
export class Gateway implements Outlet {
  readonly io: Server;
  readonly #metrics: Metrics;
  readonly #connections = new Map<string, Connection>();
  /** The one that Socket.IO starts with. A cluster puts its own in its place. */
  readonly #loneAdapter: Namespace['adapter'];
  #stopSweeping: (() => void) | undefined;

  constructor(publicUrl: string | undefined, metrics: Metrics) {
    this.#metrics = metrics;
    this.io = new Server({
      serveClient: false,
      pingInterval: PING_INTERVAL_MS,
      pingTimeout: PING_TIMEOUT_MS,
      connectTimeout: PING_TIMEOUT_MS,
      maxHttpBufferSize: 4 * LARGEST_MESSAGE_BYTES,
      // CORS does not stop a WebSocket; this does.
      allowRequest: (request, answer) =>
        isOwnOrigin(request, publicUrl)
          ? answer(null, true)
          : answer('This page’s origin is not the server’s. Behind a proxy, set --public-url.', false),
    });
    this.#loneAdapter = this.io.sockets.adapter;
  }

  /** Call it once the HTTP server has its other request handler, which Socket.IO wraps. */
  serve(http: HttpServer, services: GatewayServices): void {
    this.io.attach(http);
    this.#stopSweeping = dropSlowReaders(this.io);
    this.io.use((socket, next) => {
      admit(socket, services).then(
        () => next(),
        (error: unknown) => {
          const refusal = services.explain(error);
          next(Object.assign(new Error(refusal.message), { data: refusal.toJSON() }));
        },
      );
    });
    this.io.on('connection', (socket) => this.#welcome(socket, services));
  }

  broadcast(audience: Audience, update: Update): void {
    if (audience === 'player')
      this.#metrics.countMoves(update.events.filter(({ type }) => type === 'moved').length);
    const channel = channelOf(update.code, audience);
    if (this.io.sockets.adapter === this.#loneAdapter) this.#sendHere(channel, update);
    else this.io.to(channel).emit('update', update);
  }

  notify(connectionId: string, notice: Notice): void {
    if (notice.type === 'moveRefused') this.#metrics.countRefusal(notice.error.code);
    this.#connections.get(connectionId)?.notify(notice);
  }

  /** Clients take this for an outage, and come back by themselves. */
  close(): void {
    this.#stopSweeping?.();
    this.io.engine?.close();
  }

  #sendHere(channel: string, update: Update): void {
    const readers = this.#loneAdapter.rooms.get(channel);
    if (!readers) return;
    const frame = frameOf(update);
    for (const id of readers) this.#connections.get(id)?.wire.send(update, frame);
  }

  #welcome(socket: Socket, services: GatewayServices): void {
    const { me, address } = socket.data as Admission;
    const line: Line = {
      id: socket.id,
      subscribe: (channel) => socket.join(channel),
      unsubscribe: (channel) => socket.leave(channel),
    };
    socket.emit('welcome', { playerId: me.id });
    const guest = new Guest(line, me, new LimitedLobby(services, address));
    this.#connections.set(socket.id, new Connection(socket, guest, services.explain));
    socket.on('disconnect', () => this.#connections.delete(socket.id));
  }
}

async function admit(socket: Socket, { addressOf, identify, quotas }: GatewayServices): Promise<void> {
  const { protocol, token, tab } = parse(HANDSHAKE, socket.handshake.auth);
  if (protocol !== PROTOCOL_VERSION) {
    refuse(
      'bad_request',
      `This server speaks protocol ${PROTOCOL_VERSION}, not ${protocol}. Update the older of the two.`,
    );
  }
  const address = addressOf(socket.request);
  // Its end may have come in one piece with the handshake, and then no 'close' would ever count it out.
  if (socket.conn.readyState === 'closed') refuse('unavailable', 'The connection has ended.');
  socket.conn.once('close', quotas.admitConnection(address));
  await quotas.checkAcrossServers(address);
  socket.data = { me: { id: await identify(token), tab }, address } satisfies Admission;
}
