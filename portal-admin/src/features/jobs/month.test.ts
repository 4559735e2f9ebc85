import { expect, test } from 'vitest';
import { addMonths, dayAfterKey, lastDayOf, nameOf, weeksOf } from './month';

test.each([
  ['2027-02', 4, '2027-02-01', '2027-02-28'],
  ['2026-11', 6, '2026-10-26', '2026-12-06'],
  ['2026-12', 5, '2026-11-30', '2027-01-03'],
])('%s has %i weeks from Monday %s to Sunday %s', (month, count, first, last) => {
  const weeks = weeksOf(month);
  expect([weeks.length, weeks[0][0], weeks.at(-1)[6]]).toEqual([count, first, last]);
});

test('months know their lengths and cross the year', () => {
  expect(['2028-02', '2027-02'].map(lastDayOf)).toEqual(['2028-02-29', '2027-02-28']);
  expect([addMonths('2026-12', 1), addMonths('2027-01', -1)]).toEqual(['2027-01', '2026-12']);
});

test.each([
  ['2026-12-31', 'ArrowRight', '2027-01-01'],
  ['2026-12-03', 'ArrowUp', '2026-11-26'],
  ['2026-12-27', 'Home', '2026-12-21'],
  ['2026-12-21', 'End', '2026-12-27'],
  ['2028-01-31', 'PageDown', '2028-02-29'],
  ['2027-03-15', 'PageUp', '2027-02-15'],
  ['2027-03-15', 'a', undefined],
])('from %s, %s leads to %s', (day, key, expected) => {
  expect(dayAfterKey(day, key)).toBe(expected);
});

test('a month is named in both languages', () => {
  expect(nameOf('month', '2027-02-01', 'tr')).toBe('Şubat 2027');
  expect(nameOf('month', '2027-02-01', 'en')).toBe('February 2027');
});
