import type { ServerInfo } from '#shared/protocol/messages';
import { fetchJson } from './api.ts';
import { originToShare } from './origins.ts';

let known: string | undefined;

/** A link to `path` that works on other people's devices, as far as any can. */
export async function linkToShare(path: string): Promise<string> {
  known ??= await fetchJson<ServerInfo>('/api/server').then(
    (info) => originToShare(info, location.origin),
    () => undefined,
  );
  return (known ?? location.origin) + path;
}
