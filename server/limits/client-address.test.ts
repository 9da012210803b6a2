import { expect, test } from 'vitest';
import { clientAddresses } from './client-address.ts';

const request = (remoteAddress, forwarded) => ({
  socket: { remoteAddress },
  headers: forwarded ? { 'x-forwarded-for': forwarded } : {},
});

test.each([
  [0, '::ffff:192.0.2.1', '198.51.100.1', '192.0.2.1'],
  [1, '127.0.0.1', undefined, '127.0.0.1'],
  [1, '127.0.0.1', '203.0.113.9, 198.51.100.1', '198.51.100.1'],
  [2, '127.0.0.1', '203.0.113.9,198.51.100.1', '203.0.113.9'],
  [5, '127.0.0.1', '198.51.100.1:4711', '198.51.100.1'],
  [1, '127.0.0.1', '[2001:DB8::1]:443', '2001:db8::/64'],
  [0, '2001:db8::abcd', undefined, '2001:db8::/64'],
  [1, '127.0.0.1', '<script>', 'unknown'],
])('behind %i proxies, %s forwarding %s counts as %s', (hops, remote, forwarded, address) => {
  expect(clientAddresses(hops, { warn() {} })(request(remote, forwarded))).toBe(address);
});

test('an X-Forwarded-For that is not trusted is warned of once', () => {
  const warnings = [];
  const addressOf = clientAddresses(0, { warn: (warning) => warnings.push(warning) });
  for (const forwarded of [undefined, '192.0.2.1', '192.0.2.2']) addressOf(request('127.0.0.1', forwarded));
  expect(warnings).toEqual([expect.stringContaining('--trust-proxy')]);
});
