import type { IncomingMessage } from 'node:http';

/**
 * Whether a socket comes from one of our own pages, or from a program, which names no origin.
 * A proxy may rewrite `Host`, so two more headers count that no page can set.
 */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): boolean {
  const { origin } = headers;
  if (origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  if (!URL.canParse(origin)) return false;
  if (publicUrl && new URL(publicUrl).origin === origin) return true;
  const { host, protocol } = new URL(origin);
  const ownHosts = [headers.host, headers['x-forwarded-host']?.toString().split(',')[0]];
  return ownHosts.some(
    (own) => own && URL.canParse(`${protocol}//${own}`) && new URL(`${protocol}//${own}`).host === host,
  );
}
