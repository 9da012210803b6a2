import type { Socket } from 'socket.io';
import { PROTOCOL_VERSION } from '#shared/protocol/messages';
import { HANDSHAKE, parse } from '#shared/protocol/schemas';
import { refuse } from '#shared/room/refusal';
import type { Identify } from '../identity.ts';
import type { AddressOf } from '../limits/client-address.ts';
import type { Quotas } from '../limits/quotas.ts';
import type { Tab } from '../rooms/guest.ts';
import type { Turnstile } from './turnstile.ts';

const NOTHING = Object.freeze({});

export interface AdmissionServices {
  readonly identify: Identify;
  readonly addressOf: AddressOf;
  readonly quotas: Quotas;
  readonly turnstile: Turnstile;
}

interface Admission {
  readonly me: Tab;
  readonly address: string;
}

/** Checks a socket's handshake and its address's limits, and rejects with the refusal. */
export async function admit(socket: Socket, services: AdmissionServices): Promise<void> {
  const { addressOf, identify, quotas, turnstile } = services;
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
  socket.conn.on('close', quotas.admitConnection(address));
  await turnstile.pass();
  await quotas.checkAcrossServers(address);
  socket.data = { me: { id: await identify(token), tab }, address } satisfies Admission;
}

/** Who was admitted. It frees the rest of the handshake, which Socket.IO would keep: headers, token and a room. */
export function takeAdmission(socket: Socket): Admission {
  const admission: Admission = socket.data;
  void socket.leave(socket.id);
  Object.assign(socket.request, { headers: NOTHING, rawHeaders: [], url: '' });
  Object.assign(socket, { handshake: NOTHING, data: NOTHING });
  return admission;
}
