import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

function withoutPort(entry: string): string {
  return /^\[(.+)\](?::\d+)?$/.exec(entry)?.[1] ?? entry.replace(/^([\d.]+):\d+$/, '$1');
}

/**
 * Each proxy appends the address that it saw, so the client stands `proxies` places from the end.
 * Whatever stands before that was written by the client itself.
 */
export function clientAddress(request: IncomingMessage, proxies: number): string {
  const peer = request.socket.remoteAddress ?? '';
  const forwarded = String(request.headers['x-forwarded-for'] ?? '').split(',');
  const claimed = proxies > 0 ? withoutPort(forwarded.slice(-proxies)[0]?.trim() ?? '') : '';
  return (isIP(claimed) ? claimed : peer).replace(/^::ffff:(?=[\d.]+$)/i, '');
}

/** One subscriber holds a whole /64 of IPv6 addresses, so limits count them as one. */
export function networkOf(address: string): string {
  if (isIP(address) !== 6) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
