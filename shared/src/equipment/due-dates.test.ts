import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, addMonths, daysBetween, isCalendarDay } from '../dates';
import { INSPECTION_RESULTS, standingFrom, type Reported } from './due-dates';
import { stateOf } from './state';

const SEED = { seed: 6331 };
const days = fc.integer({ min: 0, max: 3000 }).map((count) => addDays('2020-01-01', count));
const intervals = fc.integer({ min: 1, max: 240 });
const NOTHING = { lastInspectionDate: null, nextDueDate: null, enteredOn: '2026-06-01' };

function report(inspectionDate: string, fields: Partial<Reported> = {}): Reported {
  const firstReleasedAt = '2026-01-01T00:00:00.000Z';
  return {
    documentId: 'a',
    inspectionDate,
    nextDueDate: null,
    result: 'fit',
    firstReleasedAt,
    ...fields,
  };
}

test.each([
  ['2026-08-31', 6, '2027-02-28'],
  ['2028-02-29', 12, '2029-02-28'],
  ['2027-08-31', 6, '2028-02-29'],
  ['2026-01-31', 12, '2027-01-31'],
])('%s and %i months is %s', (day, months, expected) => {
  expect(addMonths(day, months)).toBe(expected);
});

test('adding months gives the same day of the later month, or else its last', () => {
  const monthOf = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));
  const holds = (day: string, months: number) => {
    const due = addMonths(day, months);
    const sameDay = due.slice(0, 8) + day.slice(8);
    expect(monthOf(due) - monthOf(day)).toBe(months);
    if (isCalendarDay(sameDay)) expect(due).toBe(sameDay);
    else expect(addDays(due, 1)).toMatch(/-01$/);
    expect(addDays(day, daysBetween(day, due))).toBe(due);
  };
  fc.assert(fc.property(days, intervals, holds), { ...SEED, numRuns: 2000 });
});

test('over any releases and withdrawals, the dates are those that a clerk would keep', () => {
  const reports = fc.uniqueArray(
    fc.record({
      inspectionDate: days,
      written: fc.option(fc.nat(800)),
      result: fc.constantFrom(...INSPECTION_RESULTS),
    }),
    { minLength: 1, maxLength: 6, selector: ({ inspectionDate }) => inspectionDate },
  );
  const holds = (said, toggles: number[], last: string, interval: number) => {
    const all: Reported[] = said.map(({ inspectionDate, written, result }, index) =>
      report(inspectionDate, {
        documentId: String(index),
        result,
        nextDueDate: written === null ? null : addDays(inspectionDate, written),
      }),
    );
    // The clerk's cards lie in the order of their days, and the top one counts.
    const entered = { lastInspectionDate: last, nextDueDate: addMonths(last, interval) };
    const cards = [{ ...entered, result: null, documentId: null }];
    const inForce = new Set<Reported>();
    for (const toggle of toggles) {
      const one = all[toggle % all.length];
      const { inspectionDate, documentId, result } = one;
      if (inForce.delete(one)) {
        cards.splice(
          cards.findIndex((card) => card.documentId === documentId),
          1,
        );
      } else {
        inForce.add(one);
        const below = cards.filter((card) => card.lastInspectionDate <= inspectionDate).length;
        const nextDueDate = one.nextDueDate ?? addMonths(inspectionDate, interval);
        cards.splice(below, 0, {
          lastInspectionDate: inspectionDate,
          nextDueDate,
          result,
          documentId,
        });
      }
      const standing = standingFrom({ ...NOTHING, lastInspectionDate: last }, interval, [
        ...inForce,
      ]);
      expect(standing).toEqual(cards.at(-1));
    }
  };
  fc.assert(
    fc.property(reports, fc.array(fc.nat(), { maxLength: 20 }), days, intervals, holds),
    SEED,
  );
});

test('of two reports of one day the later release counts, and of two released together the worse', () => {
  const unfit = report('2026-03-05', { result: 'unfit' });
  const fit = report('2026-03-05', { documentId: 'b' });
  const repaired = { ...fit, firstReleasedAt: '2026-03-06T00:00:00.000Z' };
  const resultsOf = (pair: Reported[]) =>
    [pair, pair.toReversed()].map((reports) => standingFrom(NOTHING, 12, reports).result);
  expect(resultsOf([unfit, repaired])).toEqual(['fit', 'fit']);
  expect(resultsOf([unfit, fit])).toEqual(['unfit', 'unfit']);
});

test('a due date entered alone gives way to a report, unless that had run out before', () => {
  const entered = { ...NOTHING, nextDueDate: '2027-03-01' };
  const dueWith = (day: string) => standingFrom(entered, 6, [report(day)]).nextDueDate;
  expect(dueWith('2025-03-01')).toBe('2027-03-01');
  expect(dueWith('2026-05-20')).toBe('2026-11-20');
});

test('with no interval, an old report leaves the due date that was entered, and a new one ends it', () => {
  const entered = { ...NOTHING, nextDueDate: '2027-01-10' };
  const dueWith = (day: string) => standingFrom(entered, null, [report(day)]).nextDueDate;
  expect([dueWith('2019-03-01'), dueWith('2027-01-05')]).toEqual(['2027-01-10', null]);
});

test('the report of an entered inspection keeps the entered due date, unless it names its own', () => {
  const entered = { ...NOTHING, lastInspectionDate: '2026-03-05', nextDueDate: '2026-10-01' };
  const dueWith = (nextDueDate: string | null) =>
    standingFrom(entered, null, [report('2026-03-05', { nextDueDate })]).nextDueDate;
  expect([dueWith(null), dueWith('2026-12-01')]).toEqual(['2026-10-01', '2026-12-01']);
});

test('an item is overdue from the day after its due date, and unfit or retired whatever the date', () => {
  const today = '2026-10-29';
  const stateIn = (count: number, fields = {}) =>
    stateOf(
      { status: 'in-service', result: 'fit', nextDueDate: addDays(today, count), ...fields },
      today,
    );
  expect([-1, 0, 30, 31, 90, 91].map((count) => stateIn(count)).join()).toBe(
    'overdue,due30,due30,due90,due90,current',
  );
  expect(stateIn(200, { result: 'unfit' })).toBe('unfit');
  expect(stateIn(-1, { result: 'unfit', status: 'retired' })).toBe('retired');
});
