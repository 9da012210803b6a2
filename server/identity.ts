import { createHash } from 'node:crypto';
import type { PlayerId } from '#shared/room/state';

export function hashOfToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** The id follows from the token and does not give it away, so play needs no store. */
export function idOfTokenHash(hash: string): PlayerId {
  return hash.slice(0, 16);
}

export type Identify = (token: string) => Promise<PlayerId>;
