import { normalizePhone } from '@mihenk/shared/text/phone';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatIn, readablePhone } from './format';

test.each([
  [0, '0 Bytes', '0 Bytes'],
  [1023, '1.023 Bytes', '1,023 Bytes'],
  [1024, '1 KB', '1 KB'],
  [1_300_000, '1,24 MB', '1.24 MB'],
  [5 * 1024 ** 3, '5 GB', '5 GB'],
  [2 * 1024 ** 4, '2.048 GB', '2,048 GB'],
])('%d bytes read as %s', (bytes, turkish, english) => {
  expect([formatIn('tr').fileSize(bytes), formatIn('en').fileSize(bytes)]).toEqual([
    turkish,
    english,
  ]);
});

test.each([
  ['+905321234567', '+90 532 123 45 67'],
  ['+908501234567', '+90 850 123 45 67'],
  ['+904441234', '444 1 234'],
  ['+49301234567', '+49301234567'],
])('%s reads as %s', (stored, readable) => {
  expect(readablePhone(stored)).toBe(readable);
});

test('a number shown in a form is stored again unchanged', () => {
  const typed = fc.stringMatching(/^(0[2-5]\d{9}|444\d{4}|\+4930\d{7})$/);
  fc.assert(
    fc.property(typed, (number) => {
      const stored = normalizePhone(number);
      fc.pre(stored !== undefined);
      expect(normalizePhone(readablePhone(stored))).toBe(stored);
    }),
    { seed: 1 },
  );
});

test('an instant falls on the day of the named time zone, and a day stays itself', () => {
  expect(formatIn('tr', 'Europe/Istanbul').date('2026-10-28T21:30:00Z')).toBe('29 Eki 2026');
  expect(formatIn('tr', 'Europe/Berlin').date('2026-10-28T21:30:00Z')).toBe('28 Eki 2026');
  expect(formatIn('en', 'Pacific/Kiritimati').day('2026-10-28')).toBe('28 Oct 2026');
});
