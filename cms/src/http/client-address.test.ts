import { expect, test } from 'vitest';
import { clientAddress, networkOf } from './client-address';

test.each([
  [0, '192.0.2.1', '127.0.0.1'],
  [1, '192.0.2.9, 192.0.2.1', '192.0.2.1'],
  [2, '192.0.2.9, 192.0.2.1, 192.0.2.2', '192.0.2.1'],
  [1, '192.0.2.1:5123', '192.0.2.1'],
  [1, '[2001:db8::1]:5123', '2001:db8::1'],
  [1, 'unknown', '127.0.0.1'],
  [1, undefined, '127.0.0.1'],
])('behind %d proxies, %j comes from %s', (proxies, forwarded, expected) => {
  const request = {
    socket: { remoteAddress: '::ffff:127.0.0.1' },
    headers: { 'x-forwarded-for': forwarded },
  };
  expect(clientAddress(request, proxies)).toBe(expected);
});

test('an IPv6 network counts as one client', () => {
  expect(
    ['2001:db8::1', '2001:0DB8:0:0:1:2:3:4', '2001:db8:0:1::', '192.0.2.1'].map(networkOf),
  ).toEqual(['2001:db8:0:0', '2001:db8:0:0', '2001:db8:0:1', '192.0.2.1']);
});
