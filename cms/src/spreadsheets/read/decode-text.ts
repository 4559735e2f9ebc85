import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

function encodingOf(bytes: Buffer): string {
  const start = bytes.subarray(0, 400);
  const mark = start.toString('hex', 0, 4);
  if (mark === 'fffe0000' || mark === '0000feff') return 'utf-32';
  const zeros = start.filter((byte) => byte === 0).length;
  if (/^(fffe|feff)/.test(mark) || zeros > start.length / 3) return 'utf-16';
  if (mark.startsWith('efbbbf') || isUtf8(bytes)) return 'utf-8';
  // One broken letter must not turn all the sound ones into pairs of others.
  const sample = bytes.toString('utf8', 0, 64 * 1024);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  return count(/[çğıöşüÇĞİÖŞÜ]/g) > count(/\uFFFD/g) ? 'utf-8' : 'windows-1254';
}

/** What cannot be decoded becomes U+FFFD, which is reported at its cell. */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}
