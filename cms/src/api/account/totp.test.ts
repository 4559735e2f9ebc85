import { Secret } from 'otpauth';
import { expect, test } from 'vitest';
import { acceptedStep } from './totp';

const SECRET = Secret.fromLatin1('12345678901234567890').base32;

// RFC 6238, appendix B, SHA-1. Its codes have eight digits, of which ours are the last six.
const VECTORS = [
  [59, '94287082', 0x1],
  [1111111109, '07081804', 0x23523ec],
  [1111111111, '14050471', 0x23523ed],
  [1234567890, '89005924', 0x273ef07],
  [2000000000, '69279037', 0x3f940aa],
  [20000000000, '65353130', 0x27bc86aa],
];

test.each(VECTORS)('at %d the code %s is accepted, once', (seconds, code, step) => {
  expect(acceptedStep(SECRET, code.slice(2), null, seconds * 1000)).toBe(step);
  expect(acceptedStep(SECRET, code.slice(2), step, seconds * 1000)).toBeUndefined();
});

test('a code holds for one step either way, and no further', () => {
  const at = (drift) => acceptedStep(SECRET, '005924', null, (1234567890 + drift * 30) * 1000);
  expect([-2, -1, 0, 1, 2].map(at)).toEqual([
    undefined,
    0x273ef07,
    0x273ef07,
    0x273ef07,
    undefined,
  ]);
});

test.each(['5924', 'şşşşşş', ''])('%j is no code', (code) => {
  expect(acceptedStep(SECRET, code, null, 1234567890_000)).toBeUndefined();
});
