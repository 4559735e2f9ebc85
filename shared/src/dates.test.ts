import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clockIn, dayIn, instantOfClock, isCalendarDay, isMonthDay, startOfDay } from './dates';

test('28 October at 21:30 UTC is 29 October in Istanbul', () => {
  expect(dayIn('Europe/Istanbul', new Date('2026-10-28T21:30:00Z'))).toBe('2026-10-29');
});

test('a special day may be 29 February, but no day that never exists', () => {
  expect(['02-29', '02-30', '13-01', '1-1'].map(isMonthDay)).toEqual([true, false, false, false]);
  expect(['2028-02-29', '2027-02-29', '0202-01-01'].map(isCalendarDay)).toEqual([
    true,
    false,
    false,
  ]);
});

test('a day starts at its first instant, in any zone and across clock changes', () => {
  const zones = fc.constantFrom(
    'Europe/Istanbul',
    'Europe/Berlin',
    'America/Santiago',
    'Asia/Kathmandu',
    'Pacific/Kiritimati',
  );
  const instants = fc.date({
    min: new Date('2000-01-01'),
    max: new Date('2040-01-01'),
    noInvalidDate: true,
  });
  const startsThere = (zone, instant) => {
    const day = dayIn(zone, instant);
    const start = startOfDay(zone, day);
    return (
      dayIn(zone, start) === day &&
      dayIn(zone, new Date(start - 1)) < day &&
      instant < startOfDay(zone, day, 1)
    );
  };
  fc.assert(fc.property(zones, instants, startsThere), { seed: 1923 });
  expect(startOfDay('America/Santiago', '2024-09-08').toISOString()).toBe(
    '2024-09-08T04:00:00.000Z',
  );
});

test.each([
  ['Europe/Istanbul', '2026-10-29T00:30', '2026-10-28T21:30:00.000Z'],
  ['Europe/Berlin', '2026-03-29T02:30', '2026-03-29T01:30:00.000Z'],
  ['Europe/Berlin', '2026-03-29T03:00', '2026-03-29T01:00:00.000Z'],
  ['Europe/Berlin', '2026-10-25T02:30', '2026-10-25T00:30:00.000Z'],
  ['Europe/Berlin', '0026-10-25T02:30', undefined],
  ['Europe/Berlin', '20260-10-25T02:30', undefined],
  ['Europe/Berlin', '2026-10-25T25:30', undefined],
])('in %s, the clock reads %s at %s', (zone, clock, instant) => {
  expect(instantOfClock(zone, clock)?.toISOString()).toBe(instant);
});

test('what a clock shows leads back to an instant at which it shows that', () => {
  const zones = fc.constantFrom('Europe/Istanbul', 'America/Santiago', 'Australia/Lord_Howe');
  const instants = fc.date({ min: new Date('2000'), max: new Date('2100'), noInvalidDate: true });
  fc.assert(
    fc.property(zones, instants, (zone, instant) => {
      const clock = clockIn(zone, instant);
      expect(clockIn(zone, instantOfClock(zone, clock))).toBe(clock);
    }),
    { seed: 1 },
  );
});
