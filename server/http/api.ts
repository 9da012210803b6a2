import { Router } from 'express';
import type { ServerInfo } from '#shared/protocol/messages';
import { isCode, noSuchRoom, parseCode } from '#shared/room/code';
import type { RaceRecord } from '#shared/room/record';
import { refuse } from '#shared/room/refusal';
import { lanUrl } from '../addresses.ts';
import { type AddressOf, isDirectLoopback } from '../limits/client-address.ts';
import type { Quotas } from '../limits/quotas.ts';
import type { ServerOptions } from '../options.ts';
import type { Rooms } from '../rooms/rooms.ts';

export interface ApiServices {
  readonly options: ServerOptions;
  readonly rooms: Rooms;
  readonly quotas: Quotas;
  readonly addressOf: AddressOf;
  findRace(id: string): Promise<RaceRecord | undefined>;
}

export function api({ options, rooms, quotas, addressOf, findRace }: ApiServices): Router {
  const router = Router();

  router.use(async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    await quotas.admitRequest(addressOf(request));
    next();
  });

  router.get('/server', (request, response) => {
    response.json({
      publicUrl: options.publicUrl ?? null,
      lanUrl: isDirectLoopback(request) ? lanUrl(options.host, request.socket.localPort as number) : null,
    } satisfies ServerInfo);
  });

  router.get('/rooms/:code', async (request, response) => {
    const code = parseCode(request.params.code);
    const room = await quotas.tryCode(addressOf(request), code, async () =>
      isCode(code) ? rooms.view(code) : undefined,
    );
    if (!room) throw noSuchRoom(code);
    response.json(room);
  });

  router.get('/races/:id', async (request, response) => {
    response.json(
      (await findRace(request.params.id)) ?? refuse('not_found', 'There is no finished race with that id.'),
    );
  });

  router.use(() => refuse('not_found', 'The API has nothing at this address.'));
  return router;
}
