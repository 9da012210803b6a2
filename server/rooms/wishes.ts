import type { Wish } from '#shared/protocol/messages';
import { refuse } from '#shared/room/refusal';
import type { Person } from '#shared/room/state';
import type { Rooms } from './rooms.ts';

/** Opens the room that someone wishes for, and resolves with its code. */
export type GrantWish = (wish: Wish, by: Person) => Promise<string>;

export function wishesFor(rooms: Rooms): GrantWish {
  return async (wish, by) => {
    if (!('settings' in wish)) refuse('bad_request', 'This server does not offer that kind of room.');
    return rooms.open({ hostId: by.id, occasion: { kind: wish.kind }, settings: wish.settings });
  };
}
