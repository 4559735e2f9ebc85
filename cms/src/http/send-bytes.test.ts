import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRange } from './send-bytes';

test.each([
  ['bytes=0-0', { start: 0, end: 0 }],
  ['bytes=90-200', { start: 90, end: 99 }],
  ['bytes=-10', { start: 90, end: 99 }],
  ['bytes=-500', { start: 0, end: 99 }],
  ['bytes=100-', 'unsatisfiable'],
  ['bytes=-0', 'unsatisfiable'],
  ['bytes=9-1', undefined],
  ['bytes=0-1,5-6', undefined],
])('%s of 100 bytes is %j', (header, expected) => {
  expect(parseRange(header, 100)).toEqual(expected);
});

test('a range never leaves the file', () => {
  const isInside = (header, size) => {
    const range = parseRange(header, size);
    return (
      typeof range !== 'object' ||
      (range.start >= 0 && range.start <= range.end && range.end < size)
    );
  };
  fc.assert(fc.property(fc.stringMatching(/^bytes=\d{0,3}-\d{0,30}$/), fc.nat(500), isInside), {
    seed: 1,
    numRuns: 500,
  });
});
